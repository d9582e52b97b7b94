package dicelab.puzzle;

import dicelab.Internal;
import org.jspecify.annotations.Nullable;

/** A mistaken program beside the right one, on one input. It is run once, and any step then costs a bounded replay. */
@Internal
public interface SideBySide {
    /** How the mistaken program ends. */
    enum Outcome {
        RIGHT_OUTPUT,
        WRONG_OUTPUT,
        CRASH
    }

    /**
     * The steps that matter. Either is null where there is none.
     *
     * @param start the name of the start to which they belong, in a puzzle that has several
     * @param slip the first step whose state is wrong
     * @param shows the first step that prints something else, or crashes
     */
    record Course(
            Outcome outcome,
            @Nullable String start,
            @Nullable Integer slip,
            @Nullable Integer shows) {}

    Course course();

    /**
     * Both programs after a step.
     *
     * @param start null in a puzzle that has none
     * @param hidesTotals whether to hold back what {@link Trace#figureWithoutTotals} does
     */
    Exhibit at(Solution solution, Solution.@Nullable Start start, int step, boolean hidesTotals);

    /** About how much memory it holds, with its input. */
    long bytes();
}
