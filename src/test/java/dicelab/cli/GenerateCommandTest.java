package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {

    /** Users keep seeds in place of inputs. If this fails, mend the generator, never the test. */
    @Test
    void aSeedGivesTheSameInputInEveryRelease() {
        assertThat(generate("stacking", 1, 3).out())
                .isEqualTo(Inputs.lines("3 / 3 5 6 4 2 1 / 3 2 5 1 6 4 / 5 3 1 4 2 6"));
        assertThat(generate("rolling", 1, 8).out())
                .isEqualTo(Inputs.lines("4 4 3 1 8 / 3 6 4 2 / 8 2 0 1 / 3 2 7 1 / 5 0 6 1 / 1 1 3 2 3 4 1 4"));
        assertThat(Outcome.of("generate", "rolling", "--seed", "1")).isEqualTo(generate("rolling", 1, 20));
    }

    @ParameterizedTest
    @CsvSource({
        "stacking, -5, 10000, 36566571",
        "rolling, 2, 100, 3215520468",
        "rolling, 9223372036854775807, 1000, 3663619672",
        "rolling, 0, 50000, 2287690949"
    })
    void soItDoesAtEverySize(String puzzle, long seed, int steps, long checksum) {
        CRC32 crc = new CRC32();
        crc.update(generate(puzzle, seed, steps).out().getBytes(UTF_8));

        assertThat(crc.getValue()).isEqualTo(checksum);
    }

    @Property(seed = "1", tries = 60)
    void printsWhatTheJudgeWouldTake(@ForAll long seed, @ForAll @IntRange(min = 1, max = 1_000) int steps) {
        for (Puzzle puzzle : UnderTest.offering(Feature.GENERATOR)) {
            Outcome outcome = generate(puzzle.id(), seed, steps);
            Input input = Inputs.read(puzzle, outcome.out());

            if (puzzle.generator().hasFixedSize()) {
                assertThat(outcome.err()).hasLineCount(1).contains("--steps has no effect");
                outcome = Outcome.of(UnderTest.PUZZLES, "generate", puzzle.id(), "--seed", "" + seed);
            } else {
                assertThat(input.size()).isEqualTo(steps);
            }
            assertThat(outcome).isEqualTo(new Outcome(0, Inputs.text(input), ""));
            assertThat(input.pastJudgeLimits()).isEmpty();
        }
    }

    @Test
    void tellsTheSeedThatItChose() {
        Outcome chosen = Outcome.of("generate", "stacking");
        long seed = Long.parseLong(chosen.err().replaceAll("\\D", ""));

        assertThat(generate("stacking", seed, 20).out()).isEqualTo(chosen.out());
    }

    @Test
    void saysWhenAnInputIsPastTheJudgesLimits() {
        assertThat(generate("rolling", 1, 1_001).err()).contains("1,001");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1_000_001})
    void refusesStepsOutOfRange(int steps) {
        Outcome outcome = generate("rolling", 1, steps);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("from 1 to 1,000,000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate", "test", "pack"})
    void itAndItsNeighboursHaveHelpInBothLanguages(String command) {
        assertThat(Outcome.of(command, "--help").out()).startsWith("Usage: java -jar dicelab.jar " + command);
        assertThat(Outcome.fed(new byte[0], Language.KO, command, "--help").out())
                .startsWith("사용법: java -jar dicelab.jar " + command);
    }

    private static Outcome generate(String puzzle, long seed, int steps) {
        return Outcome.of(UnderTest.PUZZLES, "generate", puzzle, "--seed", "" + seed, "--steps", "" + steps);
    }
}
