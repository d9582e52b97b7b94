package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Fold.Move;
import dicelab.puzzle.CodeStep;
import dicelab.puzzle.CodeStep.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the reference solutions do at a step. They all have the same parts and variables. */
final class PaperCode {

    private PaperCode() {}

    static CodeStep at(PaperStep step) {
        if (step.made() == 0) {
            return new CodeStep(Set.of("start"), List.of(new Variable("path", List.of())));
        }
        Move move = step.move();
        Set<String> parts = new HashSet<>(Set.of("move"));
        parts.addAll(step.made() == 1 ? Set.of("put") : Set.of("roll", move.back() ? "back" : "onward"));
        if (step.isLast()) {
            parts.add("print");
        }
        List<Integer> die =
                Faces.ALL.stream().map(side -> Faces.index(move.face(side))).toList();
        return new CodeStep(
                parts,
                List.of(
                        new Variable("row", move.square().row()),
                        new Variable("col", move.square().column()),
                        new Variable("die", die),
                        new Variable("path", path(step))));
    }

    /** The rolls that lead from the first square to the die, without the dead ends. */
    private static List<Integer> path(PaperStep step) {
        List<Integer> path = new ArrayList<>();
        for (Move move : step.moves()) {
            Direction direction = move.direction();
            if (move.back()) {
                path.remove(path.size() - 1);
            } else if (direction != null) {
                path.add(direction.ordinal());
            }
        }
        return path;
    }
}
