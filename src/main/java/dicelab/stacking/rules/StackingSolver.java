package dicelab.stacking.rules;

import dicelab.Internal;

/**
 * The rules of stacking. Dice are stacked in the order given, and two faces that touch must show the same number. Each
 * die may then be spun about the upright axis. What is the largest sum that one side of the tower can show?
 *
 * <p>An instance is a tower being built. Every answer, step and test case of the puzzle is worked out here.
 */
@Internal
public final class StackingSolver {
    private int top;
    private int total;

    /** A tower so far: the number that the next die must match, and the sum of the side up to there. */
    public StackingSolver(int top, int total) {
        this.top = top;
        this.total = total;
    }

    /** Only the first die is free to lie on any face, so there are six towers to try. Linear in the dice. */
    public static int solve(Die[] dice) {
        int best = 0;
        for (Face start : Face.values()) {
            best = Math.max(best, total(dice, start));
        }
        return best;
    }

    /** The largest sum of a side when the first die lies on this face. */
    public static int total(Die[] dice, Face start) {
        StackingSolver tower = new StackingSolver(dice[0].value(start), 0);
        for (Die die : dice) {
            tower.place(die);
        }
        return tower.total;
    }

    /** Puts one more die on the tower. */
    public void place(Die die) {
        // Its bottom matches the top of the die below, and the opposite face becomes the new top.
        int bottom = top;
        top = die.top(bottom);
        // Spinning it disturbs no other die, so it shows the largest of its four sides.
        total += die.bestSide(bottom);
    }

    public int top() {
        return top;
    }

    public int total() {
        return total;
    }
}
