package dicelab.rolling.steps;

import dicelab.die.Side;
import java.util.Locale;

/** The kinds of step, which are told apart in words and in pictures. */
enum StepKind {
    BLOCKED,
    /** The bottom face takes the cell's value and loses nothing: it held 0, or the same. */
    TAKES,
    /** The bottom face takes the cell's value and loses the one it had. */
    REPLACES,
    /** The cell, which was 0, takes a copy of the bottom face's value. */
    COPIES,
    /** The cell and the bottom face are both 0. */
    ZEROS;

    static StepKind of(RollingStep step) {
        if (!step.moved()) {
            return BLOCKED;
        }
        if (step.cellBefore() == 0) {
            return step.cellAfter() == 0 ? ZEROS : COPIES;
        }
        int held = bottomBeforeTrade(step);
        return held == 0 || held == step.cellBefore() ? TAKES : REPLACES;
    }

    /** What the face that has just come to the bottom held as it landed. */
    static int bottomBeforeTrade(RollingStep step) {
        return step.before().value(step.command().ahead());
    }

    /** Whether a roll gave the bottom face a value that it did not have. */
    static boolean changedBottom(RollingStep step) {
        return step.moved() && step.after().value(Side.BOTTOM) != bottomBeforeTrade(step);
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
