package dicelab.stacking.mistakes;

import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.WorkLimit;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** How a student's program does each part of stacking: one field for each place at which people go wrong. */
final class StackingStudentProgram extends StudentProgram<StackingStudentProgram> {

    static final StackingStudentProgram RIGHT = new StackingStudentProgram();

    /** What a program takes to be the bottom and the top of one die, and what it adds for it. */
    record Placing(int bottom, int top, int side) {}

    /** Whether it tries the first die with this face at the bottom. */
    BiPredicate<Die, Face> starts = (first, face) -> true;
    /** Whether each start's total begins where the last one's ended. */
    boolean keepsTotal;

    String opposites = Method.RIGHT_OPPOSITES;
    Method.Finder finder = Method.Finder.RIGHT;
    Method.Carry carry = Method.Carry.RIGHT;
    Method.Sides sides = Method.Sides.RIGHT;
    Method.@Nullable SideList wrongList;
    Method.Sum sum = Method.Sum.RIGHT;
    boolean assumesMatch;
    boolean firstApart;

    @Override
    public int[] output(Input input) {
        StackingInput tower = (StackingInput) input;
        return new int[] {answer(tower, totals(tower))};
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        return limit.allowsMore()
                ? Optional.ofNullable(
                        new StackingMatcher(printouts).match(this, limit).fitted())
                : Optional.empty();
    }

    /** The one line comes from all the dice together. */
    @Override
    public OptionalInt stepOf(Input input, int line) {
        return OptionalInt.empty();
    }

    @Override
    public SideBySide beside(Model faultless, Solution solution) {
        return new StackingSideBySide(this, (StackingInput) solution.input());
    }

    @Override
    public Slip slip(Input input) {
        return new StackingSlip(this, (StackingInput) input).find();
    }

    Method method() {
        return new Method(opposites, finder, carry, sides, wrongList, sum, assumesMatch, firstApart);
    }

    boolean tries(StackingInput tower, Face start) {
        return starts.test(tower.die(0), start);
    }

    /** The program before the first die of this start. */
    Climb climb(StackingInput tower, Face start) {
        return new Climb(method(), tower, start);
    }

    /** What each start from A to F adds up to, whether it is tried or not. */
    int[] totals(StackingInput tower) {
        int[] totals = new int[Die.FACES];
        for (Face start : Climb.FACES) {
            totals[start.ordinal()] = climb(tower, start).finish();
        }
        return totals;
    }

    int answer(StackingInput tower, int[] totals) {
        int answer = 0;
        for (Face start : Climb.FACES) {
            int total = tries(tower, start) ? totals[start.ordinal()] : 0;
            answer = keepsTotal ? answer + total : Math.max(answer, total);
        }
        return answer;
    }
}
