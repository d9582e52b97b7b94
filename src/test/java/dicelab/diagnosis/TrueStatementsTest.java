package dicelab.diagnosis;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Puzzle;
import dicelab.stacking.cases.RandomTowers;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Language;
import dicelab.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that look like what they are not. Whatever is said of one must be true of it. */
@Tag("search")
class TrueStatementsTest {

    @ParameterizedTest
    @ValueSource(strings = {"", "0"})
    void aBlankOutputIsBlamedOnNoMistake(String output) {
        ProgramDiagnosis diagnosis = Runs.throughKit(ROLLING, input -> output);

        assertThat(diagnosis.outputs().explanations()).isEmpty();
        assertThat(diagnosis.failures())
                .isNotEmpty()
                .allMatch(failure -> failure.mistakes().isEmpty());
    }

    @Test
    void facesPrintedAsCharactersAreNoMistakeAtTheEdge() {
        // A 0 becomes a line break, so only the outputs that seem empty can be read at all.
        ProgramDiagnosis diagnosis = Runs.throughKit(
                ROLLING, input -> Inputs.output(input).replace('0', '\n').replaceAll("[1-9]", "?"));

        assertThat(diagnosis.failures()).allMatch(failure -> failure.mistakes().isEmpty());
        assertThat(diagnosis.failures().get(0).cause()).isEqualTo("no-answer");
    }

    @Test
    void oneBugThatResemblesAMistakeIsNotTakenForItAndAnother() {
        // Like one start, but for a later one that is far ahead.
        Function<Input, String> program = input -> {
            StackingInput tower = (StackingInput) input;
            int first = tower.total(Face.A);
            return Integer.toString(tower.answer() - first > 3 ? tower.answer() - 1 : first);
        };

        assertThat(Runs.throughKit(STACKING, program).failures())
                .singleElement()
                .matches(failure -> failure.mistakes().isEmpty())
                .matches(failure -> failure.when().equals(List.of("bestStartA = 0")));
    }

    @Test
    void oftenPrintingTheHighestTotalIsNoSignOfTheMistakesThatAlwaysDo() {
        Function<Input, String> program =
                input -> Integer.toString(6 * input.steps() + (input.steps() % 4 == 0 ? 1 : 0));

        assertThat(Runs.throughKit(STACKING, program).failures())
                .isNotEmpty()
                .allMatch(failure -> failure.mistakes().isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rolling  | never copies to the board | ontoNumber >= 1
            rolling  | equal cell is not cleared | ontoNumber >= 1
            rolling  | nine read as zero         | ontoNine >= 1
            stacking | first die always gives 6  | pointsLost >= 1
            stacking | hidden six always gives 4 | pointsLost >= 1
            stacking | face F is never a side    |
            """)
    void freshInputsDoNotContradictACondition(String id, String bug, String when) {
        Puzzle puzzle = Registry.PUZZLES.find(id).orElseThrow();
        Function<Input, String> program = Runs.buggy(puzzle, bug);
        ProgramDiagnosis diagnosis = Runs.throughKit(puzzle, program);
        InputFeatures features = puzzle.generator().inputFeatures();

        assertThat(diagnosis.failures())
                .map(ProgramFailure::when)
                .containsExactly(when == null ? List.of() : List.of(when));
        assertThat(features.contrasts(new Chance(7)))
                .filteredOn(input -> !program.apply(input).equals(Inputs.output(input)))
                .isNotEmpty()
                .allMatch(input -> diagnosis.groups().get(0).when().stream()
                        .allMatch(each -> each.holds(features.measure(input))));
    }

    @Test
    void aTrialTestsItsWayToAConditionThatTheKitOnlySuggests() throws Exception {
        assertThat(Runs.throughTrial(ROLLING, Runs.buggy(ROLLING, "equal cell is not cleared"))
                        .failures())
                .map(ProgramFailure::when)
                .containsExactly(List.of("ontoEqual >= 1"));
    }

    @Test
    void aBoundHoldsForTheTowerThatFailsSoonest() throws Exception {
        Function<Input, String> program = FailuresTest.crashing(input -> ((StackingInput) input).answer() > 2_000, 3);

        assertThat(Runs.throughTrial(STACKING, program).failures())
                .map(ProgramFailure::when)
                .containsExactly(List.of("dice >= 334"));
    }

    @Test
    void diceThatShareOneTableAreToldOnlyWhatIsSeen() {
        ProgramDiagnosis diagnosis = Runs.throughKit(STACKING, input -> {
            StackingInput tower = (StackingInput) input;
            return Inputs.output(RandomTowers.tower(tower.steps(), i -> tower.die(tower.steps() - 1)));
        });

        assertThat(diagnosis.headline().in(Language.EN)).isEqualTo("Every die seems to give 6");
        assertThat(diagnosis.findings().conclusion().orElseThrow().in(Language.EN))
                .contains("no input tells them apart", "share one list");
        assertThat(diagnosis.report().summary().explanations())
                .contains(List.of("always-six"), List.of("opposite-sums-to-seven"));
    }

    @Test
    void aClueIsGivenOnlyIfEveryWrongAnswerBearsItOut() {
        assertThat(clue(Runs.buggy(STACKING, "never starts from C"))).contains("a start that is not the best");
        assertThat(clue(input -> Integer.toString(7 * input.steps()))).contains("more than 6 × N");
        assertThat(clue(Runs.buggy(STACKING, "hidden six on B gives 6"))).isEmpty();
    }

    private static String clue(Function<Input, String> program) {
        Message advice = Runs.throughKit(STACKING, program).failures().get(0).advice();
        return advice == null ? "" : advice.in(Language.EN);
    }

    @Test
    void aGuessFromOneTotalSaysHowWeakItIs() {
        ProgramDiagnosis diagnosis = Runs.ofPaste(STACKING, Inputs.TOWER, "28");

        assertThat(diagnosis.headline().in(Language.EN)).startsWith("Too little output to tell why");
        assertThat(diagnosis.findings().caveats().get(0).in(Language.EN)).contains("may well not have this one");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 None 0      | also prints a word
            0 undefined   | Where a number should be
            """)
    void aWordForNoValueIsNoDebugLine(String printed, String told) {
        ProgramDiagnosis diagnosis = Runs.ofPaste(ROLLING, "1 2 0 0 3 / 0 8 / 1 1 2", printed.replace(' ', '\n'));
        Comparison comparison = diagnosis.outputs().firstWrong().orElseThrow();

        assertThat(diagnosis.failures()).map(ProgramFailure::cause).containsExactly("empty-value");
        assertThat(diagnosis
                        .findings()
                        .fault(comparison)
                        .orElseThrow()
                        .sentence()
                        .in(Language.EN))
                .contains(told);
    }

    @Test
    void aNumberThatIsWrittenAsACharacterIsRightButForItsForm() {
        assertThat(Runs.throughKit(STACKING, input -> Character.toString(((StackingInput) input).answer()))
                        .failures())
                .map(ProgramFailure::cause)
                .containsExactly("character-codes");
    }

    @Test
    void oneWrongDigitIsNotTakenForTheCharacterWithThatCode() {
        Puzzle scoring = Registry.PUZZLES.find("scoring").orElseThrow();
        ProgramDiagnosis diagnosis = Runs.ofPaste(scoring, "3 3 10 / 4 2 1 / 1 4 3 / 4 4 3", "4");
        ProgramFailure failure = diagnosis.failures().get(0);

        assertThat(diagnosis.failures()).map(ProgramFailure::cause).containsOnlyNulls();
        assertThat(diagnosis.parting(failure).orElseThrow().sentence().in(Language.EN))
                .startsWith("The answer is 52, but your program printed 4.");
    }

    @Test
    void aWrongAnswerInAWrongFormIsToldOfEachOnce() {
        ProgramDiagnosis diagnosis = Runs.ofPaste(STACKING, "1 / 1 2 3 4 5 6", "5.0");

        assertThat(diagnosis.failures()).map(ProgramFailure::cause).containsExactly(null, "decimal-point");
        assertThat(diagnosis.failures())
                .map(each -> diagnosis.fault(each).isPresent())
                .containsExactly(true, false);
        assertThat(diagnosis.failures())
                .map(each -> diagnosis.parting(each).isPresent())
                .containsExactly(true, false);
    }

    @Test
    void dbgLinesOnStandardErrorAreReadUnlessSomeMayBeLost() {
        Input tower = Inputs.read(STACKING, "2 / 1 2 3 4 5 6 / 1 2 3 4 5 6");
        String lines = "dbg 1 6 5\ndbg 6 1 6\n";

        assertThat(firstWrongState(tower, lines)).isEqualTo(2);
        assertThat(firstWrongState(tower, lines + "...\n".repeat(2_000))).isNull();
    }

    private static @Nullable Integer firstWrongState(Input tower, String errors) {
        Execution run = new Execution(tower, Execution.Ending.FINISHED, 0, "11", errors, Duration.ZERO);
        return ProgramDiagnosis.of(STACKING, ProgramRuns.of(List.of(run)))
                .report()
                .firstWrongState();
    }

    @Test
    void aTotalThatWouldSortLastAsTextIsAFeature() {
        InputFeatures features = STACKING.generator().inputFeatures();
        Input tower = Inputs.read(STACKING, "2 / 5 1 3 4 2 6 / 5 4 3 6 2 1");

        assertThat(features.measure(tower)).containsEntry("shorterTotal", 1);
        assertThat(features.measure(Inputs.read(STACKING, Inputs.TOWER))).containsEntry("shorterTotal", 0);
    }

    @Test
    void aMistakeIsFoundBehindDebugLinesOfNumbers() {
        ProgramDiagnosis diagnosis = Runs.throughKit(
                STACKING, input -> "0 5\n1 6\n" + new StackingStudent("never-four").run(Inputs.text(input)));

        assertThat(diagnosis.report().failures().get(0).mistakes()).containsExactly("never-four");
        assertThat(diagnosis.failures()).map(ProgramFailure::cause).containsExactly(null, "debug-output");
    }

    @Test
    void aRecursionIsPlacedAtItsCallAndAPastedTraceIsListedAsACrash() {
        String call = "File \"a.py\", line 10, in go\ngo(i + 1)\n";
        ProgramDiagnosis diagnosis = Runs.ofPaste(
                STACKING,
                Inputs.TOWER,
                "Traceback (most recent call last):\n" + call.repeat(3)
                        + "File \"a.py\", line 6, in go\nbest = max(best, total)\nRecursionError: maximum recursion depth");

        assertThat(diagnosis.failures().get(0).lineText()).isEqualTo("go(i + 1)");
        assertThat(diagnosis.outcomes()).containsExactly(Verdict.CRASH);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0, 2", "1, 2"})
    void anyTwoBoxesOfTheCheckUpMayBeSwapped(int one, int other) {
        List<Input> towers = STACKING.catalogue().checkup();
        List<Execution> pastes = IntStream.range(0, towers.size())
                .mapToObj(i ->
                        new Attempt(towers.get(i), Inputs.output(towers.get(i == one ? other : i == other ? one : i))))
                .map(ProgramRuns::pasted)
                .toList();
        ProgramDiagnosis diagnosis = ProgramDiagnosis.of(STACKING, ProgramRuns.of(pastes));

        assertThat(diagnosis.outputs().explanations()).isEmpty();
        assertThat(diagnosis.failures()).map(ProgramFailure::cause).containsExactly("outputs-swapped");
    }
}
