package dicelab.stacking.mistakes;

import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntBiFunction;

/**
 * How a modelled program does each part of its job. Every field starts right. A mistake changes the fields it is about
 * in a fresh copy, which is why mistakes compose; nothing changes them after that.
 */
final class StackingStudentProgram {
    /** Picks the face of a die that goes at the bottom, given the value that it must match. */
    @FunctionalInterface
    interface Finder {
        Face find(StackingInput tower, Die die, int value);
    }

    /** What a program takes to be the bottom, the top and the best side of one die. */
    record Placing(int bottom, int top, int side) {}

    List<Face> starts = List.of(Face.values());
    Finder bottomFace = (tower, die, value) -> die.faceShowing(value);
    /** Whether it takes the bottom to be the value that it had to match, without reading the face that it found. */
    boolean assumesMatch;
    /** From a die and its bottom face. */
    ToIntBiFunction<Die, Face> top = (die, bottom) -> die.value(bottom.opposite());
    /** From the bottom and the top. */
    IntBinaryOperator side = StackingStudentProgram::largestOther;

    StackingStudentProgram with(Consumer<StackingStudentProgram> change) {
        StackingStudentProgram copy = new StackingStudentProgram();
        copy.starts = starts;
        copy.bottomFace = bottomFace;
        copy.assumesMatch = assumesMatch;
        copy.top = top;
        copy.side = side;
        change.accept(copy);
        return copy;
    }

    /** Places the die at this height, from 0, on a value. */
    Placing place(StackingInput tower, int height, int on) {
        Die die = tower.die(height);
        Face face = bottomFace.find(tower, die, on);
        int above = top.applyAsInt(die, face);
        int below = assumesMatch ? on : die.value(face);
        return new Placing(below, above, side.applyAsInt(below, above));
    }

    int total(StackingInput tower, Face start) {
        int on = tower.die(0).value(start);
        int total = 0;
        for (int height = 0; height < tower.steps(); height++) {
            Placing placing = place(tower, height, on);
            total += placing.side();
            on = placing.top();
        }
        return total;
    }

    private static int largestOther(int bottom, int top) {
        int side = Die.FACES;
        while (side == bottom || side == top) {
            side--;
        }
        return side;
    }
}
