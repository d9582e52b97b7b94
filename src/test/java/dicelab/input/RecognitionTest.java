package dicelab.input;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.puzzle.Reading;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which puzzle a paste is taken for. */
class RecognitionTest {
    private static final Puzzles FIRST_TWO = new Puzzles(List.of(STACKING, ROLLING));
    private static final String EMPTY = "0 0 0 0 0 0 ⏎ ";
    private static final String CROSS = "0 1 0 0 0 0 ⏎ 1 1 1 1 0 0 ⏎ 0 1 0 0 0 0 ⏎ " + EMPTY + EMPTY + EMPTY;
    private static final String NUMBERED = "0 0 6 0 0 0 ⏎ 5 4 3 1 0 0 ⏎ 2 0 0 0 0 0 ⏎ " + EMPTY + EMPTY + EMPTY;
    private static final String DRAWN = ".#.... ⏎ ####.. ⏎ .#.... ⏎ ...... ⏎ ...... ⏎ ...... ⏎ ";
    private static final String SCORING = "2 4 9 ⏎ 4 1 2 3 ⏎ 6 1 1 3";

    @Property(seed = "15", tries = 40)
    void aDamagedTowerIsReadAsIfThereWereNoOtherPuzzles(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int dice) {
        assertReadAsByTheFirstTwo(Inputs.randomTower(seed, dice));
    }

    @Property(seed = "15", tries = 40)
    void soIsADamagedBoard(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int rows,
            @ForAll @IntRange(min = 1, max = 6) int columns,
            @ForAll @IntRange(min = 1, max = 6) int commands) {
        assertReadAsByTheFirstTwo(Inputs.randomRoute(seed, rows, columns, commands, 9));
    }

    @ParameterizedTest
    @CsvSource({
        "scoring, " + SCORING,
        "scoring, 예제 입력 1 ⏎ " + SCORING + " ⏎ 예제 출력 1 ⏎ 4",
        "scoring, 2 3 10 ⏎ 4 2 1 ⏎ 1 4 3",
        "scoring, 날짜: 3 3 9 ⏎ " + SCORING,
        "block, 70 ⏎ 1 1 1 1 40 1",
        "block, 1 ⏎ 9 8 7 3 2 1",
        "nets, " + CROSS + CROSS + CROSS,
        "folding, " + NUMBERED
    })
    void whatCanBeNothingElseNeedsNoName(String id, String scenario) throws Refusal {
        assertThat(Pasting.read(scenario, null).input().puzzleId()).isEqualTo(id);
        for (Puzzle other : Registry.PUZZLES.all()) {
            if (!other.id().equals(id)) {
                Refusal refusal = Pasting.refusal(scenario, other);
                assertThat(refusal.problem().key()).isEqualTo("input.refusal.other");
                assertThat(refusal.otherPuzzle()).isEqualTo(id);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "block, stacking.format.dice.few, 5 ⏎ 2 3 1 6 5 4",
        "block, stacking.format.twice, 1 ⏎ 2 2 1 6 5 4",
        "block, stacking.format.face, 1 ⏎ 2 33 1 6 5 4",
        "block, input.refusal.total, 9 9 1 1 8 7 7",
        "scoring, input.refusal.neither, 2 3 4 ⏎ 4 2 1 ⏎ 1 4 3",
        "scoring, input.refusal.neither, 2 2 50 ⏎ 0 2 ⏎ 1 4",
        "scoring, input.refusal.neither, 3 2 6 ⏎ 2 4 1 5 6 3",
        "scoring, input.refusal.neither, 2 6 1 ⏎ @DICE"
    })
    void whatCouldBeEitherIsAskedAbout(String id, String problem, String scenario) throws Refusal {
        Refusal refusal = Pasting.refusal(scenario, null);
        Puzzle offered = Registry.PUZZLES.find(id).orElseThrow();

        assertThat(refusal.problem().key()).isEqualTo(problem);
        assertThat(refusal.otherPuzzle()).isEqualTo(id);
        assertThat(Pasting.read(scenario, offered).input().puzzleId()).isEqualTo(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"입력: 2 4 9", "N M K: 2 4 9", "2 4 9 (N M K)", "2 4 9 세로 가로 이동"})
    void aHeaderOfThreeNumbersMayHaveWordsBesideIt(String header) throws Refusal {
        String paste = SCORING.replace("2 4 9", header);

        assertThat(Pasting.canonical(paste, Registry.PUZZLES.find("scoring").orElseThrow()))
                .isEqualTo(Pasting.text(SCORING + " ⏎"));
        assertThat(Pasting.refusal(paste, null).otherPuzzle()).isEqualTo("scoring");
    }

    @Test
    void aNarrowBoardsFirstRowIsNotTakenForItsHeader() throws Refusal {
        String clean = "3 3 9 ⏎ 2 3 2 ⏎ 1 2 5 ⏎ 4 4 4 ⏎";
        Puzzle scoring = Registry.PUZZLES.find("scoring").orElseThrow();

        assertThat(Pasting.canonical("입력: " + clean, scoring)).isEqualTo(Pasting.text(clean));
    }

    @Test
    void aTowerOfOneDieIsStillATower() throws Refusal {
        assertThat(Pasting.read("1 ⏎ 2 3 1 6 5 4", null).input().puzzleId()).isEqualTo("stacking");
    }

    @Test
    void aBrokenInputOfALaterPuzzleIsToldWhatThatOneWouldSay() {
        Refusal refusal = Pasting.refusal("3 4 9 ⏎ 4 1 2 3 ⏎ 6 1 1 3 ⏎ 5 5 5", null);

        assertThat(refusal.otherPuzzle()).isEqualTo("scoring");
        assertThat(refusal.mend().in(Language.EN)).contains("Line 4:");
        assertThat(Pasting.refusal("@DICE ⏎ @DICE", null).otherPuzzle()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "nets, Three grids need 18 rows, " + CROSS,
        "nets, Line 7: a cell must be 0 or 1, " + CROSS + "0 2 0 0 0 0 ⏎ " + CROSS,
        "nets, Line 1: each row of a grid needs 6, 0 0 0 0 0 ⏎ " + CROSS + CROSS,
        "folding, Line 2: each row of the grid needs 6, " + EMPTY + "0 0 0 0 0 ⏎ " + NUMBERED,
        "folding, Line 1: each row of the grid needs 6, 0 0 0 0 0 0 0 ⏎ " + NUMBERED,
        "folding, has no square numbered 2, 0 0 6 0 0 0 ⏎ 5 4 3 1 0 0 ⏎ " + EMPTY + EMPTY + EMPTY + EMPTY
    })
    void aBrokenGridIsToldWhatItsPuzzleWouldSay(String id, String cause, String scenario) {
        Refusal refusal = Pasting.refusal(scenario, null);

        assertThat(refusal.otherPuzzle()).isEqualTo(id);
        assertThat(refusal.mend().in(Language.EN)).contains(cause);
    }

    @Test
    void aListNumberBesideAGridIsNotDrawnAsCells() throws Refusal {
        String table = Pasting.text(CROSS.repeat(3)).replace(" ", " | ").replaceAll("(?m)^.+$", "| $0 |");

        assertThat(Pasting.canonical("1. 5 7 6 ⏎ Input ⏎ " + table, null)).isEqualTo(Pasting.text(CROSS.repeat(3)));
    }

    @Test
    void aDrawnGridNeedsNoPuzzleNamed() throws Refusal {
        assertThat(Pasting.canonical(DRAWN.repeat(3), null)).isEqualTo(Pasting.text(CROSS.repeat(3)));
        assertThat(Pasting.canonical(Pasting.text(NUMBERED).replace(" ", ""), null))
                .isEqualTo(Pasting.text(NUMBERED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@DICE ⏎ @DICE ⏎ @DICE",
                "3 ⏎ 0 1 2 3 4 5 ⏎ 5 4 3 2 1 0 ⏎ 2 0 1 4 3 5",
                NUMBERED + "4 1 3 2",
                "6 6 0 0 4 ⏎ " + NUMBERED,
                "6 6 0 0 ⏎ " + NUMBERED + "4 1 3 2",
                "0 9 0 7 0 0 ⏎ 8 0 0 0 0 2 ⏎ " + EMPTY
            })
    void whatIsLeftOfATowerOrBoardIsOfferedAsNoGrid(String scenario) {
        assertThat(Pasting.refusal(scenario, null).otherPuzzle()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"nets, " + CROSS + CROSS + CROSS, "folding, " + NUMBERED})
    void aGridOfNumbersIsNotTakenForADrawnOne(String id, String clean) throws Refusal {
        Puzzle named = Registry.PUZZLES.find(id).orElseThrow();
        String text = Pasting.text(clean + " ");

        assertThat(Pasting.canonical(text.replaceAll("\\d", "$0.0"), named)).isEqualTo(text);
        assertThat(Pasting.canonical("2642\n" + text.replace(' ', ';'), named)).isEqualTo(text);
    }

    @Test
    void oneOfSeveralInputsOfALaterPuzzleCanBePicked() throws Refusal {
        String two = SCORING + " ⏎ Example 2 ⏎ 2 2 77 ⏎ 1 2 ⏎ 3 4";

        assertThat(Pasting.refusal(two, null).caseLines()).containsExactly(1, 5);
        Reading picked = Registry.PUZZLES.readCase(Pasting.text(two).getBytes(UTF_8), null, 5);
        assertThat(picked.input().steps()).isEqualTo(77);
    }

    @Test
    void aFirstLineThatFitsNoPuzzleIsToldThoseThatWould() {
        Refusal refusal = Pasting.refusal("1 2 3 4", null);

        assertThat(refusal.problem().in(Language.EN))
                .isEqualTo("Line 1: expected N (stacking) or N M x y K (rolling), but found 4 numbers.");
        assertThat(refusal.problem().in(Language.KO))
                .isEqualTo("첫 번째 줄: N(주사위 쌓기) 또는 N M x y K(주사위 굴리기)가 와야 하는데 수가 4개 있습니다.");
    }

    private static void assertReadAsByTheFirstTwo(String input) {
        for (String text : damaged(input)) {
            for (Puzzle named : Arrays.asList(null, STACKING, ROLLING)) {
                assertThat(outcome(Registry.PUZZLES, text, named)).as(text).isEqualTo(outcome(FIRST_TWO, text, named));
            }
        }
    }

    /** Cut at either end, or with a line or a number lost or mistyped; as it is printed, on one line and in a column. */
    private static List<String> damaged(String input) {
        List<String> texts = new ArrayList<>();
        for (int at = 0; at < input.length(); at += 2) {
            String before = input.substring(0, at);
            String after = input.substring(at + 1);
            texts.addAll(List.of(before, after, before + after, before + "47" + after));
            texts.add(before + after.substring(after.indexOf('\n') + 1));
            texts.addAll(List.of(before.replace('\n', ' '), before.replace(' ', '\n')));
        }
        return texts;
    }

    private static String outcome(Puzzles puzzles, String text, Puzzle named) {
        try {
            Reading reading = puzzles.read(text.getBytes(UTF_8), named);
            return reading.input().puzzleId() + " " + Inputs.text(reading.input()) + reading.skipped();
        } catch (Refusal refusal) {
            return refusal.problem() + " " + refusal.quote() + refusal.caseLines();
        }
    }
}
