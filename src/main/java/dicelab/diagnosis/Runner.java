package dicelab.diagnosis;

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
}
