package dicelab.diagnosis;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which a program fails, and their conditions. The programs were written with the features in view. */
class FailuresTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stacking | never starts from F        | onlyStartF >= 1
            stacking | never starts from a 1      | onlyBottom1 >= 1
            stacking | one die gives nothing      | dice = 1
            stacking | crashes on one die         | dice = 1
            stacking | room for 100 dice          | dice >= 101
            stacking | recursion 990 deep         | dice >= 981
            stacking | skips the last die         |
            stacking | opposite faces are neighbours | dice >= 2
            stacking | skips a die equal to the one below | sameNeighbours >= 1
            rolling  | stops when blocked         | blocked >= 1
            rolling  | wraps round the west edge  | blockedWest >= 1
            rolling  | one column never moves     | columns = 1
            rolling  | room for 19 rows           | rows >= 20
            rolling  | crashes when nothing is printed | rolls = 0
            """)
    void aKitsRunsGiveTheConditionThatMatters(String id, String bug, String when) {
        Puzzle puzzle = Registry.PUZZLES.find(id).orElseThrow();

        assertThat(Runs.throughKit(puzzle, Runs.buggy(puzzle, bug))
                        .failures()
                        .get(0)
                        .when())
                .isEqualTo(when == null ? List.of() : List.of(when));
    }

    @Test
    void failuresThatFollowNoFeatureGetNoCondition() {
        for (int salt = 0; salt < 6; salt++) {
            int odds = 2 + salt * 3;
            ProgramDiagnosis diagnosis = Runs.throughKit(
                    salt % 2 == 0 ? ROLLING : STACKING,
                    crashing(input -> new Chance(Inputs.text(input).hashCode()).below(odds) == 0, 3));

            assertThat(diagnosis.failures())
                    .singleElement()
                    .matches(failure -> failure.when().isEmpty());
        }
    }

    @Test
    void namesARollOntoAZero() {
        InputFeatures features = ROLLING.generator().inputFeatures();
        ProgramDiagnosis diagnosis = Runs.throughKit(
                ROLLING, crashing(input -> features.measure(input).get("southOntoZero") > 0, 9));

        assertThat(diagnosis.failures().get(0).condition().in(Language.EN))
                .contains("whenever the die rolls south onto a 0, and only then");
        assertThat(diagnosis.headline().in(Language.EN)).startsWith("Crash on line 9: an index is out of range");
    }

    @Test
    void twoFailuresWithOneConditionMayBeOneBug() {
        InputFeatures features = ROLLING.generator().inputFeatures();
        Predicate<Input> oblong = input -> features.measure(input).get("notSquare") > 0;
        List<ProgramFailure> failures = Runs.throughKit(
                        ROLLING,
                        input -> crashing(oblong, 4 + input.steps() % 2).apply(input))
                .failures();

        assertThat(failures)
                .map(ProgramFailure::when)
                .containsExactly(List.of("notSquare >= 1"), List.of("notSquare >= 1"));
        assertThat(failures)
                .map(failure -> failure.condition().in(Language.EN).endsWith("so one bug may cause both."))
                .containsExactly(false, true);
    }

    @Test
    void theLeastSizeIsAConditionThoughHalfOfItsInputsPass() {
        Puzzle block = Registry.PUZZLES.find("block").orElseThrow();
        int[] singleDice = {0};
        ProgramDiagnosis diagnosis = Runs.throughKit(
                block, input -> input.size() == 1 && singleDice[0]++ % 2 == 0 ? "1" : Inputs.output(input));

        assertThat(diagnosis.failures()).map(ProgramFailure::when).containsExactly(List.of("n = 1"));
    }

    @Test
    void namesTheOneSizeThatWorks() {
        InputFeatures features = ROLLING.generator().inputFeatures();
        ProgramDiagnosis diagnosis = Runs.throughKit(
                ROLLING, crashing(input -> features.measure(input).get("columns") != 2, 9));

        assertThat(diagnosis.failures().get(0).when()).containsExactly("columns != 2");
    }

    @Test
    void linesFromBlockedCommandsPartFromAnUnknownBug() {
        Function<Input, String> unknown = Runs.buggy(ROLLING, "cells kept in three bits");
        Function<Input, String> program = input -> unknown.apply(input)
                + "0\n"
                        .repeat(input.steps()
                                - (int) Inputs.output(input).lines().count());

        assertThat(Runs.throughKit(ROLLING, program).failures())
                .hasSizeGreaterThan(1)
                .anyMatch(failure -> failure.when().contains("blocked >= 1"));
    }

    @Test
    void leadsWithTheMainBugAndNotWithOneDie() {
        Function<Input, String> other = Runs.buggy(STACKING, "drops starts that trail early");
        for (Function<Input, String> oneDie : List.of(crashing(input -> true, 4), input -> "0")) {
            List<ProgramFailure> failures = Runs.throughKit(
                            STACKING, input -> (input.steps() == 1 ? oneDie : other).apply(input))
                    .failures();

            assertThat(failures.get(0).run().input().steps()).isGreaterThan(1);
            assertThat(failures.get(failures.size() - 1).when()).containsExactly("dice = 1");
        }
    }

    @Test
    void tellsAProgramThatHandlesOnlyFiveDice() {
        ProgramDiagnosis diagnosis = Runs.throughKit(
                STACKING,
                input -> input.steps() > 5
                        ? "30"
                        : crashing(each -> each.steps() < 5, 6).apply(input));

        assertThat(diagnosis.headline().in(Language.EN)).isEqualTo("Right only when the tower has exactly 5 dice");
        assertThat(diagnosis.failures())
                .extracting(ProgramFailure::kind, ProgramFailure::when, ProgramFailure::line)
                .containsExactly(
                        tuple(Verdict.WRONG, List.of("dice >= 6"), null),
                        tuple(Verdict.CRASH, List.of("dice <= 4"), 6));
    }

    @Test
    void aTrialFindsAThresholdExactlyAndAMistakeBesideIt() throws Exception {
        Function<Input, String> program = input -> input.steps() > 996
                ? crashing(each -> true, 2).apply(input)
                : new StackingStudent("never-four").run(Inputs.text(input));
        ProgramRuns runs =
                Trial.record(STACKING, 1, Duration.ofSeconds(5), (input, limit, stage) -> Runs.of(input, program));
        ProgramReport report = ProgramDiagnosis.of(STACKING, runs).report();

        assertThat(report.confidence()).isEqualTo("confirmed");
        assertThat(report.failures())
                .extracting(ProgramReport.Entry::when, ProgramReport.Entry::mistakes)
                .containsExactly(
                        tuple(List.of("fiveOppositeSix >= 1"), List.of("never-four")),
                        tuple(List.of("dice >= 997"), List.of()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailureInASharedProcessCountsOnlyIfANewOneRepeatsIt(boolean real) throws Exception {
        Function<Input, String> failing = crashing(input -> input.steps() >= 3, 1);
        List<Input> repeated = new ArrayList<>();
        Trial trial = Trial.of(STACKING, 1, Duration.ofSeconds(5), new Runner() {
            @Override
            public Execution run(Input input, Duration limit, Stage stage) {
                return Runs.of(input, failing);
            }

            @Override
            public boolean sharesProcess() {
                return true;
            }

            @Override
            public Execution runInNewProcess(Input input, Duration limit, Stage stage) {
                repeated.add(input);
                return Runs.of(input, real ? failing : Inputs::output);
            }
        });

        assertThat(trial.report().verdict()).isEqualTo(real ? Verdict.CRASH : Verdict.CORRECT);
        if (real) {
            assertThat(repeated).contains(trial.failure().input()).hasSizeLessThan(4);
        }
    }

    @Test
    void aFewHangsAreEnoughForACondition() throws Exception {
        InputFeatures features = ROLLING.generator().inputFeatures();
        ProgramRuns runs = Trial.record(
                ROLLING,
                1,
                Duration.ofSeconds(2),
                (input, limit, stage) -> features.measure(input).get("blocked") > 0
                        ? new Execution(input, Execution.Ending.TIMED_OUT, 0, "", "", limit)
                        : Runs.of(input, Inputs::output));

        assertThat(ProgramDiagnosis.of(ROLLING, runs).failures())
                .extracting(ProgramFailure::kind, ProgramFailure::when)
                .containsExactly(tuple(Verdict.TIMEOUT, List.of("blocked >= 1")));
    }

    @Test
    void aProgramThatPrintsItsInputIsWrong() {
        assertThat(Runs.throughKit(STACKING, input -> Inputs.text(input) + Inputs.output(input))
                        .failures())
                .extracting(ProgramFailure::cause)
                .containsExactly("debug-output");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rolling", "stacking"})
    void everyConditionHasWordsAndEveryKitInputSuitsTheJudge(String id) {
        Puzzle puzzle = Registry.PUZZLES.find(id).orElseThrow();
        InputFeatures features = puzzle.generator().inputFeatures();
        List<Input> kit = KitInputs.of(puzzle);
        assertThat(kit).hasSize(150).allMatch(input -> input.pastJudgeLimits().isEmpty());
        assertThat(features.kinds()).allMatch(kind -> kit.stream().anyMatch(kind.includes()));
        for (String feature : features.measure(kit.get(0)).keySet()) {
            List<Condition> conditions = features.sizes().contains(feature)
                    ? List.of(Condition.size(feature, Condition.Relation.AT_LEAST, 2))
                    : List.of(Condition.some(feature), Condition.none(feature));
            for (Language language : Language.values()) {
                assertThat(Condition.words(puzzle, conditions).in(language)).doesNotContain("{");
            }
        }
    }

    static Function<Input, String> crashing(Predicate<Input> when, int line) {
        return input -> {
            if (when.test(input)) {
                throw new IllegalStateException(Runs.trace(line, "IndexError: list index out of range"));
            }
            return Inputs.output(input);
        };
    }
}
