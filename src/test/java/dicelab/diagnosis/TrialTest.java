package dicelab.diagnosis;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.diagnosis.Execution.Ending;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trials of programs that run in this process. -Dseeds=N tries N seeds on each, and prints the rates. */
@Tag("search")
class TrialTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);
    private static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final Duration QUICK = Duration.ofMillis(20);

    @ParameterizedTest
    @ValueSource(strings = {"rolling", "stacking"})
    void passesARightProgramAfterTheLargestInputs(String id) throws Exception {
        Trial trial = trial(puzzle(id), 1, buggy(id, "none"));

        assertThat(trial.report()).isEqualTo(new Report(Verdict.CORRECT, null, List.of(), null));
        List<Input> inputs = trial.finished().stream().map(Execution::input).toList();
        assertThat(inputs).anyMatch(input -> size(input) == (id.equals("rolling") ? 1000 + 400 : 10_000));
        assertThat(inputs.stream().map(Inputs::text))
                .doesNotHaveDuplicates()
                .containsAll(puzzle(id).catalogue().checkup().stream()
                        .map(Inputs::text)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rolling", "stacking"})
    void findsAndShrinksABugThatIsNotCatalogued(String id) {
        onAllCores(
                id.equals("rolling") ? BuggyRolling.SMALL_BUGS : BuggyStacking.SMALL_BUGS,
                bug -> assertShrunk(id, bug));
    }

    private static void assertShrunk(String id, String bug) throws Exception {
        int small = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            Execution failure = trial(puzzle(id), seed, buggy(id, bug)).failure();
            assertThat(failure).as(bug).isNotNull();
            small += isSmall(failure.input()) ? 1 : 0;
        }
        if (SEEDS > 1) {
            System.out.println(id + ", " + bug + ": small in " + small + " of " + SEEDS);
        }
        assertThat(small).as(bug).isGreaterThan(SEEDS / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rolling", "stacking"})
    void shrinksABugOfSizeToNearItsThreshold(String id) {
        onAllCores(
                id.equals("rolling") ? BuggyRolling.LARGE_BUGS : BuggyStacking.LARGE_BUGS,
                bug -> assertNearThreshold(id, bug));
    }

    private static void assertNearThreshold(String id, String bug) throws Exception {
        int least = Integer.parseInt(bug.replaceFirst(".*: ", ""));
        for (int seed = 1; seed <= SEEDS; seed++) {
            Execution failure = trial(puzzle(id), seed, buggy(id, bug)).failure();
            assertThat(failure).as(bug).isNotNull();
            assertThat(size(failure.input())).as(bug).isBetween(least, least + least / 10 + 2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rolling", "stacking"})
    void namesEveryCataloguedMistakeFromASmallInput(String id) {
        Puzzle puzzle = puzzle(id);
        assertThat(puzzle.catalogue().mistakes()).isNotEmpty();
        onAllCores(puzzle.catalogue().mistakes(), mistake -> {
            List<Model> forms = mistake.forms().stream()
                    .filter(form ->
                            puzzle.generator().edgeCases().stream().noneMatch(edge -> form.crashesOn(edge.input())))
                    .toList();
            // Some have dozens of forms, and CheckupTest covers each.
            for (int seed = 1; seed <= SEEDS; seed++) {
                Model form = forms.get((seed - 1) % forms.size());
                Trial trial = trial(puzzle, seed, input -> String.join("\n", form.tokens(input)));

                assertThat(trial.report().explanations()).as(mistake.id()).contains(List.of(mistake.id()));
                assertThat(trial.failure().input()).as(mistake.id()).matches(TrialTest::isSmall);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"nine read as zero", "west after north turns twice"})
    void blamesNoMistakeThatFitsTheShrunkInputOnlyByChance(String bug) throws Exception {
        Report report = trial(ROLLING, 1, buggy("rolling", bug)).report();

        assertThat(report.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(report.explanations()).isEmpty();
    }

    @Test
    void aSeedFixesTheInputs() throws Exception {
        assertThat(inputs(7)).isEqualTo(inputs(7)).isNotEqualTo(inputs(8));
    }

    @Test
    void shrinksAHangWithinAFewTimeouts() throws Exception {
        List<Duration> waits = new ArrayList<>();
        Trial trial = Trial.of(STACKING, 1, TIMEOUT, (input, limit, stage) -> {
            if (input.steps() < 300) {
                return finished(input, Inputs.output(input), QUICK);
            }
            waits.add(limit);
            return new Execution(input, Ending.TIMED_OUT, 0, "", "", limit);
        });

        assertThat(trial.report().verdict()).isEqualTo(Verdict.TIMEOUT);
        assertThat(trial.failure().input().steps()).isEqualTo(300);
        assertThat(waits.stream().reduce(Duration.ZERO, Duration::plus)).isLessThan(TIMEOUT.multipliedBy(6));
    }

    @Test
    void givesUpOnAProgramThatAlwaysHangs() throws Exception {
        Trial trial = Trial.of(
                ROLLING, 1, TIMEOUT, (input, limit, stage) -> new Execution(input, Ending.TIMED_OUT, 0, "", "", limit));

        assertThat(trial.runs()).isLessThanOrEqualTo(5);
    }

    @Test
    void reportsATimeoutOnlyOnAnInputThatPassesTheUsersLimit() throws Exception {
        Predicate<Input> tooSlow = input -> input.steps() >= 9_999;
        Trial trial = Trial.of(STACKING, 1, TIMEOUT, (input, limit, stage) -> {
            Duration needs = tooSlow.test(input) ? TIMEOUT.plus(QUICK) : input.steps() > 1000 ? TIMEOUT : QUICK;
            return needs.compareTo(limit) > 0
                    ? new Execution(input, Ending.TIMED_OUT, 0, "", "", limit)
                    : finished(input, Inputs.output(input), needs);
        });

        assertThat(trial.failure().input()).matches(tooSlow);
    }

    /** Also holds every trial to the judge's rules and to the limit on runs. A program crashes by throwing. */
    private static Trial trial(Puzzle puzzle, long seed, Function<Input, String> program) throws Exception {
        int[] runs = {0};
        Trial trial = Trial.of(puzzle, seed, TIMEOUT, (input, limit, stage) -> {
            runs[0]++;
            assertThat(Inputs.read(puzzle, Inputs.text(input)).pastJudgeLimits())
                    .isEmpty();
            try {
                return finished(input, program.apply(input), QUICK);
            } catch (RuntimeException e) {
                return new Execution(input, Ending.CRASHED, 1, "", e.toString(), QUICK);
            }
        });
        assertThat(runs[0]).isEqualTo(trial.runs()).isLessThanOrEqualTo(400);
        return trial;
    }

    private static List<String> inputs(long seed) throws Exception {
        return trial(ROLLING, seed, Inputs::output).finished().stream()
                .map(run -> Inputs.text(run.input()))
                .toList();
    }

    private static Execution finished(Input input, String output, Duration time) {
        return new Execution(input, Ending.FINISHED, 0, output, "", time);
    }

    /** Each trial searches for mistakes more than once, which makes these the slowest tests. */
    private static <T> void onAllCores(List<T> cases, ThrowingConsumer<T> check) {
        cases.parallelStream().forEach(check);
    }

    private static Function<Input, String> buggy(String id, String bug) {
        return input -> id.equals("rolling")
                ? BuggyRolling.run(bug, Inputs.text(input))
                : BuggyStacking.run(bug, Inputs.text(input));
    }

    private static Puzzle puzzle(String id) {
        return id.equals("rolling") ? ROLLING : STACKING;
    }

    private static boolean isSmall(Input input) {
        return input.puzzleId().equals("rolling") ? input.steps() <= 12 && cells(input) <= 12 : input.steps() <= 6;
    }

    private static int size(Input input) {
        return input.steps() + (input.puzzleId().equals("rolling") ? cells(input) : 0);
    }

    private static int cells(Input route) {
        String[] header = Inputs.text(route).split(" ", 3);
        return Integer.parseInt(header[0]) * Integer.parseInt(header[1]);
    }
}
