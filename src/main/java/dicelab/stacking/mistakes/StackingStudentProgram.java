package dicelab.stacking.mistakes;

import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Slip;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.WorkLimit;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntBiFunction;

/** How a student's program does each part of stacking. */
final class StackingStudentProgram extends StudentProgram<StackingStudentProgram> {

    static final StackingStudentProgram RIGHT = new StackingStudentProgram();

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

    @Override
    public int[] output(Input input) {
        int best = 0;
        for (Face start : starts) {
            best = Math.max(best, total((StackingInput) input, start));
        }
        return new int[] {best};
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        for (Printout printout : printouts) {
            if (printout.lines() != 1 || !limit.allowsMore()) {
                return Optional.empty();
            }
            limit.spend((long) printout.input().steps() * starts.size());
            if (!printout.has(0, output(printout.input())[0])) {
                return Optional.empty();
            }
        }
        return Optional.of(this);
    }

    /** The one line comes from all the dice together. */
    @Override
    public OptionalInt stepOf(Input input, int line) {
        return OptionalInt.empty();
    }

    @Override
    public Slip slip(Input input) {
        return new StackingSlip(this, (StackingInput) input).find();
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
