package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Input;
import java.io.IOException;
import java.time.Duration;

/** Runs the program under test. It is handed in from outside, because nothing that the server can reach starts a process. */
@FunctionalInterface
public interface Runner {

    /** What a run is for. */
    enum Stage {
        SEARCHING,
        SHRINKING,
        DIAGNOSING
    }

    Execution run(Input input, Duration limit, Stage stage) throws IOException, InterruptedException;

    /** Whether {@link #run} may reuse a process. Its failures are then reported only once a new process repeats them. */
    @Internal
    default boolean sharesProcess() {
        return false;
    }

    /** Runs the program as a judge would. A runner that {@link #sharesProcess} must override this. */
    @Internal
    default Execution runInNewProcess(Input input, Duration limit, Stage stage)
            throws IOException, InterruptedException {
        return run(input, limit, stage);
    }
}
