package dicelab.stacking.steps;

import dicelab.puzzle.CodeStep;
import dicelab.puzzle.CodeStep.Variable;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the reference solutions do at a step: the loops, which all have the same lines and variables, and the recursion. */
record StackingCode(StackingHistory history) {
    private static final int INNERMOST_CALLS = 2;

    CodeStep loop(int step) {
        Variable start = new Variable("start", history.start().ordinal());
        if (step == 0) {
            return new CodeStep(
                    Set.of("start"),
                    List.of(start, new Variable("top", history.step(1).bottom()), new Variable("total", 0)));
        }
        Layer layer = history.step(step);
        return new CodeStep(
                parts(layer, Set.of()),
                List.of(
                        start,
                        new Variable(
                                "die",
                                Stream.of(Face.values()).map(layer.die()::value).toList()),
                        new Variable("bottom", layer.bottom()),
                        new Variable("top", layer.top()),
                        new Variable("side", layer.side()),
                        new Variable("total", layer.total())));
    }

    CodeStep recursion(int step) {
        if (step == 0) {
            Layer first = history.step(1);
            return new CodeStep(
                    Set.of("start", "across"),
                    List.of(new Variable("top", first.top()), new Variable("bottom", first.bottom())));
        }
        int between = step - 1 - INNERMOST_CALLS;
        // To say that one call is left out would take as much room as the call.
        int leftOut = between > 1 ? between : 0;
        List<String> calls = IntStream.concat(IntStream.of(1), IntStream.rangeClosed(2 + leftOut, step))
                .mapToObj(history::step)
                .map(open -> "stack(" + open.top() + ", " + open.bottom() + ", " + open.step() + ", "
                        + (open.total() - open.side()) + ")")
                .toList();
        Layer layer = history.step(step);
        return new CodeStep(
                parts(layer, Set.of("next", "across")),
                List.of(new Variable("side", layer.side())),
                "stack(top, bottom, level, total)",
                calls,
                leftOut);
    }

    /** {@code toGoOn} is what runs unless the die is the last. */
    private Set<String> parts(Layer layer, Set<String> toGoOn) {
        Set<String> parts = new HashSet<>(layer.step() == history.tower().steps() ? Set.of("last") : toGoOn);
        parts.add("die");
        if (layer.side() < Die.FACES) {
            parts.add("lower");
        }
        return parts;
    }
}
