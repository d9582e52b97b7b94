package dicelab.diagnosis;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What some wrong answers seem to need, where {@link ConditionSearch} finds nothing that sets them apart. These rest on
 * every run that lacks them and passes, so further runs can make the case for one.
 *
 * @param common whatever is true of every failing run
 */
record Prerequisites(List<Condition> common, List<MeasuredRun> failing, List<MeasuredRun> passing) {

    /** What only helps a bug to show lets some of so many through. */
    private static final double MISSING_FAILURES = 12;

    private static final int FEWEST_THAT_HIDE_A_BUG = 8;

    /** The events that may be needed, the one whose lack has spared the most runs first. */
    List<Condition> candidates() {
        return common.stream()
                .filter(condition -> condition.equals(Condition.some(condition.feature())))
                .map(condition -> Map.entry(condition, missingFailures(condition)))
                .filter(scored -> scored.getValue() > 0)
                .sorted(Comparator.comparingDouble(scored -> -scored.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** An event without which many runs passed that would otherwise have failed. */
    Optional<Condition> ofThisBug() {
        return candidates().stream()
                .limit(1)
                .filter(each -> missingFailures(each) >= MISSING_FAILURES)
                .findFirst();
    }

    /** What only inputs lack on which hardly any bug shows, or else that a size is past the least. It says little. */
    Optional<Condition> ofAnyBug() {
        Stream<Condition> events = common.stream()
                .filter(condition -> !condition.isSize() && lacking(condition).allMatch(run -> run.exposure() == 0));
        Stream<Condition> sizes = common.stream()
                .filter(condition -> condition.isSize() && condition.relation() == Condition.Relation.AT_LEAST)
                .map(condition -> Condition.size(condition.feature(), condition.relation(), 2));
        long failed = failing.stream().filter(MeasuredRun::isPlanned).count();
        double rate = (double) failed / (failing.size() + passing.size());
        return Stream.concat(events, sizes)
                .filter(condition -> failing.stream().allMatch(condition::holds))
                .filter(condition -> lacking(condition).count() >= FEWEST_THAT_HIDE_A_BUG)
                .filter(condition -> rate * lacking(condition).count() >= 2)
                .max(Comparator.comparingLong(condition -> lacking(condition).count()));
    }

    /** How many of the runs that lack it would have failed, at the rate of all that show bugs as readily. */
    private double missingFailures(Condition condition) {
        Map<Integer, Integer> failed = new HashMap<>();
        Map<Integer, Integer> made = new HashMap<>();
        failing.stream().filter(MeasuredRun::isPlanned).forEach(run -> failed.merge(run.exposure(), 1, Integer::sum));
        Stream.concat(failing.stream(), passing.stream())
                .filter(MeasuredRun::isPlanned)
                .forEach(run -> made.merge(run.exposure(), 1, Integer::sum));
        return lacking(condition)
                .mapToDouble(
                        run -> failed.getOrDefault(run.exposure(), 0) / (made.getOrDefault(run.exposure(), 0) + 1.0))
                .sum();
    }

    private Stream<MeasuredRun> lacking(Condition condition) {
        return passing.stream().filter(run -> !condition.holds(run));
    }
}
