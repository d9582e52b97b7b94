package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Input;
import java.time.Duration;

/**
 * One run of a user's program.
 *
 * @param status its exit status, which means nothing if it had to be stopped
 * @param errors the start and the end of its standard error
 */
public record Execution(Input input, Ending ending, int status, String output, String errors, Duration time) {
    /** The status of a pasted output. A run that is known to have finished has 0. */
    static final int UNKNOWN_STATUS = -1;

    /** How a run came to its end. After the first two, the program had to be stopped. */
    public enum Ending {
        FINISHED,
        CRASHED,
        TIMED_OUT,
        ENDLESS_OUTPUT,
        ENDLESS_ERRORS
    }

    public Verdict verdict() {
        return switch (ending) {
            case FINISHED -> new Comparison(this, null).isRight() ? Verdict.CORRECT : Verdict.WRONG;
            case ENDLESS_OUTPUT -> Verdict.WRONG;
            case CRASHED -> Verdict.CRASH;
            case TIMED_OUT, ENDLESS_ERRORS -> Verdict.TIMEOUT;
        };
    }

    boolean failed() {
        return verdict() != Verdict.CORRECT;
    }

    boolean wasStopped() {
        return ending != Ending.FINISHED && ending != Ending.CRASHED;
    }

    /** Whether a person copied the output, so that it may hold more than the program printed. */
    @Internal
    public boolean isPasted() {
        return ending == Ending.FINISHED && status == UNKNOWN_STATUS;
    }
}
