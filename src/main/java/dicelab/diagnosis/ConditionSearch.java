package dicelab.diagnosis;

import dicelab.diagnosis.Condition.Relation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds what the runs that fail in one way have in common. Many things are true of them all by chance, so a condition is
 * kept only if it also rules out runs that passed, and would otherwise have been likely to fail.
 *
 * @param sizes the features that are sizes, the input's own size first
 * @param wrongAnswers whether the failure shows only in the output, and so more readily on some inputs than on others
 */
record ConditionSearch(List<String> sizes, boolean wrongAnswers) {
    /** The odds against chance that a condition needs, as a logarithm. Some dozens are tried. */
    private static final double ENOUGH = Math.log(2_000);

    /** Whatever makes an input richer helps a bug to show, so a condition under which many pass needs far more. */
    private static final double ENOUGH_IF_MANY_PASS = Math.log(60_000);

    private static final int MOST_CONDITIONS = 3;
    private static final int FEWEST_RULED_OUT = 3;
    private static final int LARGE = 200;

    /** Below this many steps, most bugs seldom show. */
    private static final int SHORT = 10;

    /** Conditions that are true of every failing run, and each beyond chance. */
    List<Condition> necessary(List<MeasuredRun> failing, List<MeasuredRun> passing) {
        List<Condition> chosen = new ArrayList<>();
        while (chosen.size() < MOST_CONDITIONS && passing.size() >= FEWEST_RULED_OUT) {
            // That an output must show something to be wrong is not worth a second condition.
            List<MeasuredRun> left = meeting(chosen, passing).stream()
                    .filter(run -> chosen.isEmpty() || !wrongAnswers || run.exposure() > 0)
                    .toList();
            // Of two with equal odds, the later runs decide.
            Stream<Condition> common = common(failing, left)
                    .sorted(Comparator.comparingLong(
                            each -> left.stream().filter(each::holds).count()));
            Optional<Condition> best = likeliest(common, condition -> odds(condition, failing, left))
                    .findFirst();
            if (best.isEmpty()) {
                break;
            }
            chosen.add(best.get());
        }
        return withoutWeak(chosen, failing, passing);
    }

    /**
     * A later condition may do an earlier one's work. Beside another, one on wrong answers needs the odds twice over:
     * whatever makes an output richer helps any bug to show, without being needed for it.
     */
    private List<Condition> withoutWeak(List<Condition> chosen, List<MeasuredRun> failing, List<MeasuredRun> passing) {
        ToDoubleFunction<Condition> own =
                condition -> odds(condition, failing, meeting(without(chosen, condition), passing));
        double enough = wrongAnswers && chosen.size() > 1 ? 2 * ENOUGH : ENOUGH;
        return chosen.stream()
                .min(Comparator.comparingDouble(own))
                .filter(weakest -> own.applyAsDouble(weakest) < enough)
                .map(weakest -> withoutWeak(without(chosen, weakest), failing, passing))
                .orElse(List.copyOf(chosen));
    }

    private static List<Condition> without(List<Condition> conditions, Condition one) {
        return conditions.stream().filter(other -> !other.equals(one)).toList();
    }

    /** Where the runs are too few to rule out chance: an extreme size, if it parts the failing from all the others. */
    Optional<Condition> extreme(List<MeasuredRun> failing, List<MeasuredRun> passing) {
        if (passing.size() < 2) {
            return Optional.empty();
        }
        boolean large = failing.stream().allMatch(run -> run.input().size() >= LARGE);
        return common(failing, passing)
                .filter(condition -> condition.isLeastSize()
                        || (large && isSteps(condition) && condition.relation() == Relation.AT_LEAST))
                .filter(condition -> passing.stream().noneMatch(condition::holds))
                .findFirst();
    }

    /** Conditions under which every run fails, beyond chance, though some fail without them too. */
    Stream<Condition> sufficient(List<MeasuredRun> failing, List<MeasuredRun> passing) {
        if (passing.size() < FEWEST_RULED_OUT) {
            return Stream.empty();
        }
        Stream<Condition> ends = sizes.stream()
                .flatMap(size -> Stream.of(
                        Condition.size(size, Relation.EXACTLY, 1),
                        Condition.size(
                                size, Relation.AT_LEAST, range(passing, size).getMax() + 1)));
        Stream<Condition> events = events(failing).map(Condition::some);
        return likeliest(
                Stream.concat(ends, events)
                        .filter(condition -> passing.stream().noneMatch(condition::holds))
                        .filter(condition -> !failing.stream().allMatch(condition::holds)),
                condition -> odds(ranks(passing, failing, run -> !condition.holds(run), true)));
    }

    private static Stream<Condition> likeliest(Stream<Condition> candidates, ToDoubleFunction<Condition> odds) {
        return candidates
                .map(condition -> Map.entry(condition, odds.applyAsDouble(condition)))
                .filter(scored -> scored.getValue() >= ENOUGH)
                .sorted(Comparator.comparingDouble(scored -> -scored.getValue()))
                .map(Map.Entry::getKey);
    }

    /** Whatever is true of every failing run. */
    Stream<Condition> common(List<MeasuredRun> failing, List<MeasuredRun> passing) {
        Stream<Condition> events = events(failing)
                .flatMap(event -> Stream.of(Condition.some(event), Condition.none(event)))
                .filter(condition -> failing.stream().allMatch(condition::holds))
                .filter(condition -> failing.stream().allMatch(run -> condition.holds(run.valuesSoFar())));
        return Stream.concat(sizes.stream().flatMap(size -> bounds(size, failing, passing)), events);
    }

    private Stream<String> events(List<MeasuredRun> runs) {
        return runs.get(0).values().keySet().stream().filter(feature -> !sizes.contains(feature));
    }

    /** A bound lies next to the nearest run that passed, so that it holds wherever in the gap the true one is. */
    private static Stream<Condition> bounds(String size, List<MeasuredRun> failing, List<MeasuredRun> passing) {
        IntSummaryStatistics failed = range(failing, size);
        int[] passed = passing.stream()
                .mapToInt(run -> run.value(size))
                .distinct()
                .sorted()
                .toArray();
        List<Condition> bounds = new ArrayList<>();
        if (failed.getMax() > 1) {
            IntStream.of(passed)
                    .filter(value -> value < failed.getMin())
                    .max()
                    .ifPresent(below -> bounds.add(Condition.size(size, Relation.AT_LEAST, below + 1)));
            IntStream.of(passed)
                    .filter(value -> value > failed.getMax())
                    .min()
                    .ifPresent(above -> bounds.add(Condition.size(size, Relation.AT_MOST, above - 1)));
        }
        if (failed.getMin() == failed.getMax()) {
            bounds.add(Condition.size(size, Relation.EXACTLY, failed.getMin()));
        }
        IntStream.of(passed)
                .filter(value -> value > failed.getMin() && value < failed.getMax())
                .filter(value -> failing.stream().noneMatch(run -> run.value(size) == value))
                .forEach(value -> bounds.add(Condition.size(size, Relation.OTHER_THAN, value)));
        return bounds.stream();
    }

    /**
     * A long input does more of everything and fails more often, so runs are compared only with their like, unless
     * nearly all that meet the condition fail. Length itself is a condition only where most that are long enough fail.
     */
    private double odds(Condition condition, List<MeasuredRun> failing, List<MeasuredRun> passing) {
        long failed = failing.stream().filter(MeasuredRun::isPlanned).count();
        long passed = passing.stream()
                .filter(MeasuredRun::isPlanned)
                .filter(condition::holds)
                .count();
        long ruledOut = passing.stream().filter(MeasuredRun::isPlanned).count() - passed;
        if (ruledOut < FEWEST_RULED_OUT || (isLength(condition) && 3 * passed > failed)) {
            return 0;
        }
        boolean sharp = passed * (wrongAnswers ? 50 : 10) <= failed;
        if (!sharp
                && wrongAnswers
                && isSteps(condition)
                && condition.relation() == Relation.AT_LEAST
                && condition.number() < SHORT) {
            return 0;
        }
        double odds = odds(ranks(failing, passing, condition::holds, !sharp));
        boolean manyPass = wrongAnswers && 2 * passed > failed && !condition.isLeastSize();
        return manyPass && odds < ENOUGH_IF_MANY_PASS ? 0 : odds;
    }

    /** For each rank of the planned runs: how many are chosen, how many meet the test, and how many there are. */
    private Map<Integer, int[]> ranks(
            List<MeasuredRun> chosen, List<MeasuredRun> others, Predicate<MeasuredRun> test, boolean apart) {
        Map<Integer, int[]> ranks = new HashMap<>();
        for (int i = 0; i < chosen.size() + others.size(); i++) {
            MeasuredRun run = i < chosen.size() ? chosen.get(i) : others.get(i - chosen.size());
            if (run.isPlanned()) {
                int[] counts = ranks.computeIfAbsent(apart ? rank(run) : 0, rank -> new int[3]);
                counts[0] += i < chosen.size() ? 1 : 0;
                counts[1] += test.test(run) ? 1 : 0;
                counts[2]++;
            }
        }
        return ranks;
    }

    /** Fisher's exact test: the odds against every chosen run meeting the test, had they been chosen by lot. */
    private static double odds(Map<Integer, int[]> ranks) {
        double odds = 0;
        for (int[] counts : ranks.values()) {
            for (int i = 0; i < counts[0]; i++) {
                odds += StrictMath.log((double) (counts[2] - i) / (counts[1] - i));
            }
        }
        return odds;
    }

    private int rank(MeasuredRun run) {
        int size = run.input().size();
        return wrongAnswers ? run.exposure() : size <= 4 ? 0 : size <= 16 ? 1 : 2;
    }

    /** The least size is a case of its own in most programs, and no measure of length. */
    private boolean isLength(Condition condition) {
        return isSteps(condition) && !condition.isLeastSize();
    }

    private boolean isSteps(Condition condition) {
        return condition.feature().equals(sizes.get(0));
    }

    private static IntSummaryStatistics range(List<MeasuredRun> runs, String size) {
        return runs.stream().mapToInt(run -> run.value(size)).summaryStatistics();
    }

    private static List<MeasuredRun> meeting(List<Condition> conditions, List<MeasuredRun> runs) {
        return runs.stream().filter(run -> Condition.allHold(conditions, run)).toList();
    }
}
