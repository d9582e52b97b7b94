package dicelab.cli.program;

import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.puzzle.Input;
import java.time.Duration;

/** What a process did: an {@link Execution} without its input. */
record ProcessRun(Ending ending, int status, String output, String errors, Duration time) {

    Execution on(Input input) {
        return new Execution(input, ending, status, output, errors, time);
    }

    boolean succeeded() {
        return ending == Ending.FINISHED;
    }

    /** Whether a judge could not tell the two apart. */
    boolean isLike(ProcessRun other) {
        return ending == other.ending && status == other.status && output.equals(other.output);
    }

    ProcessRun withErrors(String other) {
        return new ProcessRun(ending, status, output, other, time);
    }
}
