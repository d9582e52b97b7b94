package dicelab.input;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static dicelab.input.SmallFormats.BLOCK;
import static dicelab.input.SmallFormats.GRID;
import static dicelab.input.SmallFormats.RECOGNISED_PAIR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.puzzle.Reading;
import dicelab.text.Language;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A puzzle that is added leaves the reading of the others' pastes as it was. */
class RecognitionTest {
    private static final String CUT_TOWER = "5 ⏎ 2 3 1 6 5 4";
    private static final Puzzles TWO = puzzles(STACKING, ROLLING);

    @ParameterizedTest
    @ValueSource(
            strings = {
                CUT_TOWER,
                "5 2 3 1 6 5 4",
                "1 ⏎ 2 3 1 6 5 4",
                "1 ⏎ 2 2 1 6 5 4",
                "@TOWER",
                "@ROUTE",
                "@BOARD",
                "@TOWER ⏎ Example 2 ⏎ " + CUT_TOWER,
                "@DICE ⏎ 1 2 3 4 5 6",
                "1 2 ⏎ @DICE"
            })
    void everyPrefixOfAPasteIsReadAsBefore(String scenario) {
        for (Puzzles more : List.of(puzzles(BLOCK, GRID, STACKING, ROLLING), puzzles(STACKING, ROLLING, BLOCK))) {
            String text = Pasting.text(scenario);
            for (int end = 1; end <= text.length(); end++) {
                for (Puzzle named : Arrays.asList(null, STACKING, ROLLING)) {
                    String prefix = text.substring(0, end);
                    assertThat(outcome(more, prefix, named)).as(prefix).isEqualTo(outcome(TWO, prefix, named));
                }
            }
        }
    }

    @Test
    void aNamedPuzzleReadsItsOwnInputAndGivesItsOwnRefusal() {
        for (Puzzle block : List.of(BLOCK)) {
            Puzzles all = puzzles(STACKING, ROLLING, block);

            assertThat(outcome(all, CUT_TOWER, block)).startsWith("block 5\n2 3 1 6 5 4\n");
            assertThat(outcome(all, CUT_TOWER, STACKING)).contains("stacking.format.dice.few");
            assertThat(outcome(all, CUT_TOWER, null)).contains("stacking.format.dice.few");
            assertThat(outcome(all, "@TOWER", block)).contains("input.refusal.other");
            assertThat(outcome(all, "@ROUTE", block)).contains("input.refusal.other");
        }
    }

    @Test
    void aPuzzleThatAsksIsRecognised() {
        String pair = "1 2 ⏎ 1 1 1 1 1 1";

        assertThat(outcome(puzzles(STACKING, RECOGNISED_PAIR), pair, null)).startsWith("pair ");
        assertThat(outcome(puzzles(STACKING, RECOGNISED_PAIR), pair, STACKING)).contains("input.refusal.other");
    }

    @Test
    void whereNoneAsksAllAreTried() {
        assertThat(outcome(puzzles(BLOCK), CUT_TOWER, null)).startsWith("block ");
        assertThat(outcome(puzzles(BLOCK), "1 2 3", null)).contains("block.header.width");
    }

    @Test
    void aFirstLineThatFitsNoPuzzleIsToldThoseThatWould() {
        Refusal refusal = Pasting.refusal("1 2 3", null);

        assertThat(refusal.problem().in(Language.EN))
                .isEqualTo("Line 1: expected N (stacking) or N M x y K (rolling), but found 3 numbers.");
        assertThat(refusal.problem().in(Language.KO))
                .isEqualTo("첫 번째 줄: N(주사위 쌓기) 또는 N M x y K(주사위 굴리기)가 와야 하는데 수가 3개 있습니다.");
    }

    private static Puzzles puzzles(Puzzle... all) {
        return new Puzzles(List.of(all));
    }

    private static String outcome(Puzzles puzzles, String scenario, Puzzle named) {
        try {
            Reading reading = puzzles.read(Pasting.text(scenario).getBytes(UTF_8), named);
            return reading.input().puzzleId() + " " + Inputs.text(reading.input()) + reading.skipped();
        } catch (Refusal refusal) {
            return refusal.problem() + " " + refusal.quote() + refusal.caseLines();
        }
    }
}
