package dicelab.stacking.cases;

import dicelab.puzzle.Input;
import dicelab.puzzle.Span;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The ways to make a tower shorter. */
final class StackingShrinks {
    private final StackingInput tower;
    private final int height;

    StackingShrinks(StackingInput tower) {
        this.tower = tower;
        height = tower.steps();
    }

    List<Stream<Input>> all() {
        return List.of(
                Span.halvings().mapToObj(dice -> without(new Span(height - dice, height))),
                Span.halvings().mapToObj(dice -> without(new Span(0, dice))),
                Span.eighths(height).map(this::without),
                Span.ofLength(1, height).map(this::without),
                Span.ofLength(2, height).map(this::without),
                Span.ofLength(1, height).map(this::withoutRelabelled));
    }

    /** The dice above keep their numbers, but carry on from other starts than before. */
    private Input without(Span span) {
        if (span.length() >= height) {
            return tower;
        }
        return RandomTowers.tower(height - span.length(), i -> tower.die(i < span.from() ? i : i + span.length()));
    }

    /** The dice above are renumbered, so that from each start they lie on the same faces as before. */
    private Input withoutRelabelled(Span span) {
        return RandomTowers.tower(
                height - span.length(),
                i -> i < span.from() ? tower.die(i) : relabelled(tower.die(i + span.length()), span));
    }

    private Die relabelled(Die die, Span span) {
        return Die.of(Arrays.stream(Face.values())
                .mapToInt(face -> valueUnder(span, die.value(face)))
                .toArray());
    }

    /** The value at the bottom of these dice when this one is on top of them. */
    private int valueUnder(Span span, int top) {
        int value = top;
        for (int i = span.to() - 1; i >= span.from(); i--) {
            value = tower.die(i).top(value);
        }
        return value;
    }
}
