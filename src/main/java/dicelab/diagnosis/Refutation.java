package dicelab.diagnosis;

import dicelab.diagnosis.Runner.Stage;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tries to make a program fail without each of its failures' conditions, so that only the true ones are left. */
final class Refutation {
    /** A condition gets as many tests as would fail this often if it did not matter, within these bounds. */
    private static final int FAILURES_EXPECTED = 10;

    private static final int FEWEST_TESTS = 12;
    private static final int MOST_TESTS = 40;

    private static final int MOST_CANDIDATES = 6;
    private static final int MOST_BATCHES = 12;
    private static final int LONGEST_TEST = 60;
    private static final int FAILURES_CUT = 12;
    private static final int CUTS_OF_A_WAY = 10;

    private final Generator generator;
    private final InputFeatures features;
    private final Chance chance;
    private final TrialRuns runs;
    private final int upTo;
    private final Set<List<Object>> tested = new HashSet<>();
    private final List<Test> fresh = new ArrayList<>();
    private int batches;

    private record Test(Input input, Map<String, Integer> values, int exposure) {}

    /** It stops once the trial has made {@code upTo} runs. */
    Refutation(Generator generator, Chance chance, TrialRuns runs, int upTo) {
        this.generator = generator;
        features = generator.inputFeatures();
        this.chance = chance;
        this.runs = runs;
        this.upTo = upTo;
    }

    /** Tests the conditions that have not been, and returns whether that could change any. */
    boolean test(ProgramDiagnosis diagnosis) throws IOException, InterruptedException {
        boolean changed = false;
        for (FailureGroup group : diagnosis.groups()) {
            Predicate<Execution> failsAlike = run -> group.includes().test(diagnosis.measure(run));
            for (Condition condition : group.when()) {
                if (isNew(group, condition)) {
                    changed |= lowerBound(condition, group, failsAlike)
                            || !counterexample(condition, group, tests(group), failsAlike)
                                    .isEmpty();
                }
            }
            changed |= findPrerequisite(group, failsAlike);
        }
        return changed;
    }

    /** Goes down the candidates until one stands. What refutes one often refutes others. */
    private boolean findPrerequisite(FailureGroup group, Predicate<Execution> failsAlike)
            throws IOException, InterruptedException {
        int before = runs.count();
        List<Condition> left = new ArrayList<>(group.candidates());
        for (int i = 0; i < MOST_CANDIDATES && !left.isEmpty() && isNew(group, left.get(0)); i++) {
            Map<String, Integer> refuting = counterexample(left.get(0), group, MOST_TESTS, failsAlike);
            if (!refuting.isEmpty()) {
                left.removeIf(condition -> !condition.holds(refuting));
            }
        }
        return runs.count() > before;
    }

    /** A crash shows at once, so a few tests say enough. */
    private static int tests(FailureGroup group) {
        long failed = group.runs().stream().filter(MeasuredRun::isPlanned).count();
        long wanted = group.smallest().finished() ? FAILURES_EXPECTED * Generator.USUAL_KIT_SIZE / (failed + 1) : 0;
        return (int) Math.max(FEWEST_TESTS, Math.min(MOST_TESTS, wanted));
    }

    private boolean isNew(FailureGroup group, Condition condition) {
        return tested.add(List.of(group.symptom(), condition));
    }

    /** The features of an input that fails alike without the condition, or none. */
    private Map<String, Integer> counterexample(
            Condition condition, FailureGroup group, int most, Predicate<Execution> failsAlike)
            throws IOException, InterruptedException {
        Predicate<Test> wanted = test -> !condition.holds(test.values())
                && group.when().stream().allMatch(other -> other.equals(condition) || other.holds(test.values()))
                && !runs.tried(test.input());
        List<Test> tests = new ArrayList<>(mostExposed(cuts(group).filter(wanted), most / 4));
        while (batches < MOST_BATCHES && fresh.stream().filter(wanted).count() < 2L * most) {
            features.contrasts(chance).stream()
                    .filter(input -> input.steps() <= LONGEST_TEST)
                    .forEach(input -> fresh.add(test(input)));
            batches++;
        }
        tests.addAll(mostExposed(fresh.stream().filter(wanted), most - tests.size()));
        for (Test test : tests) {
            if (fails(test.input(), failsAlike)) {
                return test.values();
            }
        }
        return Map.of();
    }

    /** What is left of an input that failed is the likeliest to fail again. */
    private Stream<Test> cuts(FailureGroup group) {
        return group.runs().stream()
                .filter(run -> run.isPlanned() && run.input().steps() <= LONGEST_TEST)
                .sorted(MeasuredRun.SMALLEST_FIRST.reversed())
                .limit(FAILURES_CUT)
                .flatMap(run -> generator.cuts(run.input(), run.input().steps()).stream())
                .flatMap(way -> way.limit(CUTS_OF_A_WAY))
                .map(this::test);
    }

    /**
     * Cutting finds the least size at which one input fails. Another may fail sooner, as a tower of sixes overflows
     * before others do, so each of the edge cases that are larger is cut to just below that, and halved if it fails.
     */
    private boolean lowerBound(Condition condition, FailureGroup group, Predicate<Execution> failsAlike)
            throws IOException, InterruptedException {
        if (!condition.feature().equals(features.sizes().get(0))
                || condition.relation() != Condition.Relation.AT_LEAST) {
            return false;
        }
        int least = group.smallest().input().size();
        for (Generator.EdgeCase edge : generator.edgeCases()) {
            int passes = 0;
            int size = least - 1;
            while (size > passes && size <= edge.input().size()) {
                boolean fails = fails(features.reduced(edge.input(), size), failsAlike);
                least = fails ? size : least;
                passes = fails ? passes : size;
                size = (passes + least) / 2;
            }
        }
        return least < group.smallest().input().size();
    }

    private boolean fails(Input input, Predicate<Execution> failsAlike) throws IOException, InterruptedException {
        return runs.isWithin(upTo, TrialRuns.PATIENCE)
                && !runs.tried(input)
                && failsAlike.test(runs.run(input, Stage.DIAGNOSING));
    }

    private Test test(Input input) {
        return new Test(input, features.measure(input), features.exposure(input));
    }

    private static List<Test> mostExposed(Stream<Test> tests, int count) {
        return tests.sorted(Comparator.<Test>comparingInt(test -> -test.exposure())
                        .thenComparingInt(test -> -test.input().size()))
                .limit(count)
                .toList();
    }
}
