package dicelab.block;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramFailure;
import dicelab.diagnosis.Trial;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.function.LongUnaryOperator;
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
