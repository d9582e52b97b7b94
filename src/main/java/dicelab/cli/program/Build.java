package dicelab.cli.program;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A source file that is ready to run in its {@link Workspace}. */
interface Build {

    /** With the judge's settings. */
    List<String> command();

    /** More to put on standard error about a run that has just failed, where the language itself says nothing. */
    default String explain(ProcessRun run, Duration limit) throws IOException, InterruptedException {
        return "";
    }
}
