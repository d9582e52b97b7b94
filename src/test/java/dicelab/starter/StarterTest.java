package dicelab.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the generic tests cannot know: the right answers. */
class StarterTest {

    @ParameterizedTest
    @CsvSource({"5 / 1 4 1 4 1, yes", "4 / 1 4 1 4, no", "6 / 1 1 1 1 1 1, no", "7 / 1 1 1 3 4 4 3, yes"})
    void everyFaceMustTouchTheFloor(String scenario, String verdict) {
        Input input = Inputs.read(new Starter(), scenario);

        assertThat(Inputs.output(input)).isEqualTo(verdict + "\n");
        assertThat(input.solve().firstTokens()).containsExactly(verdict);
    }
}
