package dicelab.cli;

import dicelab.input.Refusal;
import java.io.IOException;

/** One command of the jar. Picocli fills in its fields; {@link Main} reports what it throws. */
interface Subcommand {

    /** Returns the exit status. */
    int run(Terminal terminal) throws IOException, InterruptedException, Refusal, Failure;
}
