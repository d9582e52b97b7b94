package dicelab.block;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramFailure;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.Trial;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import dicelab.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockMistakesTest {
    private static final Puzzle BLOCK = new Block();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            smallest-three        | 2 / 1 5 5 5 5 1       | 36          | A (1) and F (1) are added together
            smallest-two          | 2 / 1 5 5 5 5 1       | 52          | A (1) and F (1) are added together
            wrong-pairs           | 2 / 1 2 9 3 9 9       | 60          | The faces taken are A (1), B (2), C (9)
            no-single-die         | 1 / 1 2 3 4 5 6       | 13          | it counts 1, -4 and 4 dice
            single-hides-smallest | 1 / 1 2 3 4 5 6       | 20          | 20 instead of 15
            single-hides-repeats  | 1 / 6 2 3 4 5 6       | 14          | 2 faces are hidden
            least-starts-low      | 2 / 20 20 20 20 20 20 | 360         | stays at the 50 that it started from
            bottom-counted        | 3 / 1 1 1 1 1 1       | 54          | counted as 6, but there are 9
            count-overflows       | 20726 / 1 1 1 1 1 1   | -2147131916 | but there are 2,147,503,776
            sum-overflows         | 2931 / 50 50 50 50 50 50 | -2147277046 | The total should now be 2,147,689,650
            double-printed        | 201 / 5 5 5 5 5 5     | 1.01002e+06 | The total is 1,010,025
            double-printed        | 1000000 / 50 50 50 50 50 50 | 2.5e+14 | printed as 2.5e+14
            """)
    void aMistakePrintsWhatItsProgramWould(String id, String block, String output, String slip) {
        Model model = BLOCK.catalogue().model(List.of(id)).orElseThrow();
        Input input = Inputs.read(BLOCK, block);

        assertThat(model.tokens(input)).containsExactly(output);
        assertThat(model.slip(input).exhibit().sentence().in(Language.EN).replace('\u00a0', ' '))
                .contains(slip);
    }

    @Test
    void theCheckupShowsEveryMistake() {
        assertThat(BLOCK.catalogue().mistakes())
                .allSatisfy(mistake -> assertThat(mistake.forms())
                        .as(mistake.id())
                        .anyMatch(form -> BLOCK.catalogue().checkup().stream()
                                .anyMatch(input ->
                                        !form.tokens(input).equals(input.solve().firstTokens()))));
    }

    @Test
    void aTrialFindsWhereACountOverflows() throws Exception {
        ProgramFailure failure = trial(n -> (int) ((n - 2) * (5 * n - 6)));

        assertThat(failure.when()).containsExactly("n >= 20726");
        assertThat(failure.run().input().size()).isEqualTo(20_726);
        assertThat(failure.mistakes()).extracting(Mistake::id).containsExactly("count-overflows");
    }

    @Test
    void aTrialFindsAThresholdThatNoMistakeHas() throws Exception {
        ProgramFailure failure = trial(n -> Math.min(n - 2, 65_535) * (5 * n - 6));

        assertThat(failure.when()).containsExactly("n >= 65538");
        assertThat(failure.mistakes()).isEmpty();
    }

    /** The check-up's largest block has equal faces, on which no choice of faces can be wrong. */
    @Test
    void aKindOfInputIsNotPraisedIfTheSuspectedMistakeWouldSpoilIt() {
        Model program = BLOCK.catalogue().model(List.of("pairs-not-sorted")).orElseThrow();
        ProgramDiagnosis diagnosis = ofPastes(BLOCK.catalogue().checkup().stream()
                .map(input -> new Attempt(input, program.tokens(input).get(0))));

        assertThat(diagnosis.getsRight())
                .extracting(sentence -> sentence.in(Language.EN))
                .anyMatch(sentence -> sentence.contains("these kinds"))
                .noneMatch(sentence -> sentence.contains("largest"));
    }

    @Test
    void aMinimumMayStartTooLowForTheCornersAlone() {
        ProgramDiagnosis diagnosis =
                ofPastes(Stream.of(new Attempt(Inputs.read(BLOCK, "2 / 31 31 31 31 31 31"), "448")));

        assertThat(diagnosis.report().summary().explanations()).contains(List.of("least-starts-low"));
    }

    @Test
    void commasInATotalAreNotDebugOutput() {
        ProgramDiagnosis diagnosis = ofPastes(Stream.of(new Attempt(Inputs.read(BLOCK, "20 / 1 1 1 1 1 1"), "2,000")));

        assertThat(diagnosis.failures())
                .singleElement()
                .extracting(ProgramFailure::cause)
                .isNull();
    }

    /** At N = 100,000 there are 49,998,400,012 dice that show one face, 799,988 that show two and 4 that show three. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -28         | just the four corners
            2399968     | those on the edges were not
            49999200004 | the right counts of dice give with the wrong faces
            12884901888 | a multiple of 2³²
            99998       |
            3           |
            """)
    void anErrorThatNoMistakeMakesIsTakenApartIntoTheCounts(long error, @Nullable String words) {
        ProgramDiagnosis diagnosis = ofPastes(Stream.of("11 23 37 41 29 17", "13 19 31 43 47 16")
                .map(faces -> (BlockInput) Inputs.read(BLOCK, "100000 / " + faces))
                .map(block -> new Attempt(block, Long.toString(BlockSolver.answer(block) + error))));

        Message advice = diagnosis.failures().get(0).advice();
        if (words == null) {
            assertThat(advice).isNull();
        } else {
            assertThat(requireNonNull(advice).in(Language.EN)).contains(words);
        }
    }

    private static ProgramDiagnosis ofPastes(Stream<Attempt> pastes) {
        return ProgramDiagnosis.of(
                BLOCK, ProgramRuns.of(pastes.map(ProgramRuns::pasted).toList()));
    }

    /** The first failure of a program that is right but for its count of the dice that show one face. */
    private static ProgramFailure trial(LongUnaryOperator middles) throws Exception {
        Model program = BlockMistakes.RIGHT.with(copy -> copy.middles = middles);
        return ProgramDiagnosis.of(
                        BLOCK,
                        Trial.record(
                                BLOCK,
                                1,
                                Duration.ofSeconds(5),
                                (input, limit, stage) -> new Execution(
                                        input,
                                        Execution.Ending.FINISHED,
                                        0,
                                        program.tokens(input).get(0),
                                        "",
                                        Duration.ZERO)))
                .failures()
                .get(0);
    }
}
