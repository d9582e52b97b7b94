package dicelab.diagnosis;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A student who pastes the output of each input that is asked for. */
class RoundsTest {

    @Test
    void aRightProgramIsCalledRightOnlyOnceEveryKindOfInputIsTried() {
        for (Puzzle puzzle : List.of(STACKING, ROLLING)) {
            ProgramDiagnosis first = checkUp(puzzle, Inputs::output);
            assertThat(first.headline().in(Language.EN)).isEqualTo("Right so far");
            assertThat(first.untried().orElseThrow().in(Language.EN)).containsAnyOf("10,000 dice", "1,000 commands");

            ProgramDiagnosis last = goOn(first, Inputs::output);
            assertThat(last.untried()).isEmpty();
            assertThat(last.headline().in(Language.EN)).isEqualTo("Every output is right");
        }
    }

    @Test
    void findsWhatFailsOnlyWithOneDie() {
        assertThat(finish(STACKING, FailuresTest.crashing(input -> input.steps() == 1, 7))
                        .failures())
                .singleElement()
                .matches(failure -> failure.when().equals(List.of("dice = 1")) && failure.line() == 7);
    }

    @Test
    void closesInOnAThreshold() {
        ProgramFailure failure = finish(STACKING, FailuresTest.crashing(input -> input.steps() > 996, 7))
                .failures()
                .get(0);

        assertThat(failure.run().input().steps()).isBetween(997, 2_500);
        assertThat(failure.when()).singleElement().asString().matches("dice >= [1-9]\\d\\d");
    }

    @Test
    void aGuessIsWordedAsOneUntilItForetellsFreshOutput() {
        Function<Input, String> program = input -> new RollingStudent("cell-not-cleared").run(Inputs.text(input));
        String route = "2 3 0 0 7 / 0 2 3 / 4 5 6 / 4 1 3 2 4 1 1";
        ProgramDiagnosis first = Runs.ofPaste(ROLLING, route, program.apply(Inputs.read(ROLLING, route)));
        assertThat(first.report().confidence()).isEqualTo("tentative");
        assertThat(first.headline().in(Language.EN)).startsWith("A guess");

        ProgramDiagnosis last = goOn(first, program);
        assertThat(last.report().confidence()).isEqualTo("confirmed");
        assertThat(last.report().failures().get(0).mistakes()).containsExactly("cell-not-cleared");
    }

    private static ProgramDiagnosis finish(Puzzle puzzle, Function<Input, String> program) {
        return goOn(checkUp(puzzle, program), program);
    }

    private static ProgramDiagnosis checkUp(Puzzle puzzle, Function<Input, String> program) {
        return ProgramDiagnosis.of(
                puzzle,
                ProgramRuns.of(puzzle.catalogue().checkup().stream()
                        .map(input -> paste(input, program))
                        .toList()));
    }

    private static ProgramDiagnosis goOn(ProgramDiagnosis first, Function<Input, String> program) {
        ProgramDiagnosis diagnosis = first;
        for (Optional<NextInput> next = first.next(); next.isPresent(); next = diagnosis.next()) {
            assertThat(next.get().why().in(Language.KO)).isNotBlank();
            ProgramRuns runs = diagnosis.runs().then(List.of(paste(next.get().input(), program)));
            assertThat(runs.rounds()).hasSizeLessThanOrEqualTo(1 + 6);
            diagnosis = ProgramDiagnosis.of(first.outputs().puzzle(), runs);
        }
        return diagnosis;
    }

    private static Execution paste(Input input, Function<Input, String> program) {
        Execution run = Runs.of(input, program);
        return ProgramRuns.pasted(new Attempt(input, run.output() + run.errors()));
    }
}
