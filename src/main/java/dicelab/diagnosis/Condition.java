package dicelab.diagnosis;

import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.List;
import java.util.Map;

/**
 * Something that is true of some inputs, such as {@code blocked >= 1}.
 *
 * @param isSize whether the feature is a size, and not a count of how often something happens
 */
record Condition(String feature, boolean isSize, Relation relation, int number) {

    enum Relation {
        EXACTLY("=", "exactly"),
        OTHER_THAN("!=", "other-than"),
        AT_MOST("<=", "at-most"),
        AT_LEAST(">=", "at-least");

        private final String sign;
        private final String key;

        Relation(String sign, String key) {
            this.sign = sign;
            this.key = key;
        }
    }

    static Condition size(String feature, Relation relation, int number) {
        return new Condition(feature, true, relation, number);
    }

    static Condition some(String feature) {
        return new Condition(feature, false, Relation.AT_LEAST, 1);
    }

    static Condition none(String feature) {
        return new Condition(feature, false, Relation.EXACTLY, 0);
    }

    boolean holds(Map<String, Integer> values) {
        int value = values.getOrDefault(feature, 0);
        return switch (relation) {
            case EXACTLY -> value == number;
            case OTHER_THAN -> value != number;
            case AT_MOST -> value <= number;
            case AT_LEAST -> value >= number;
        };
    }

    boolean holds(MeasuredRun run) {
        return holds(run.values());
    }

    static boolean allHold(List<Condition> conditions, MeasuredRun run) {
        return conditions.stream().allMatch(condition -> condition.holds(run));
    }

    /** Whether it is true only of the least size there is, such as one die. */
    boolean isLeastSize() {
        return isSize && relation == Relation.EXACTLY && number == 1;
    }

    /** As the JSON has it. */
    String formula() {
        return feature + " " + relation.sign + " " + number;
    }

    /** A clause that follows "when". */
    Message words(Puzzle puzzle) {
        if (isSize) {
            return words(puzzle, Message.of("diagnosis.when." + relation.key, number));
        }
        String key = key(puzzle);
        String side = relation == Relation.AT_LEAST ? ".some" : ".none";
        int last = key.length() - 1;
        return Message.of(key + side).exists()
                ? Message.of(key + side)
                : Message.of(key.substring(0, last) + side, key.substring(last));
    }

    /** The same for a size, with its amount in other words. */
    Message words(Puzzle puzzle, Message amount) {
        return Message.of(Message.of(key(puzzle)).exists() ? key(puzzle) : "diagnosis.when.steps", amount, number);
    }

    /** Of one condition or more. */
    static Message words(Puzzle puzzle, List<Condition> conditions) {
        return conditions.stream()
                .map(condition -> condition.words(puzzle))
                .reduce((first, second) -> Message.of("diagnosis.when.and", first, second))
                .orElseThrow();
    }

    private String key(Puzzle puzzle) {
        return puzzle.id() + ".features." + feature;
    }
}
