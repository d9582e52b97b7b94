package dicelab.cli;

import dicelab.input.Refusal;
import dicelab.text.Message;
import java.io.IOException;

/** Runs the command that the arguments name, and turns whatever goes wrong into a message and an exit status. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args, Terminal.ofSystem()));
    }

    static int run(String[] args, Terminal terminal) {
        try {
            return runAndReport(args, terminal);
        } catch (IOException e) {
            // Even standard error is closed.
            return Exit.FAILED;
        }
    }

    private static int runAndReport(String[] args, Terminal terminal) throws IOException {
        try {
            Subcommand plainSolve = SolveCommand.withoutOptions(args);
            return plainSolve != null ? plainSolve.run(terminal) : Arguments.parseAndRun(args, terminal);
        } catch (Refusal refusal) {
            terminal.warn(refusal);
            return Exit.BAD_INPUT;
        } catch (Failure failure) {
            terminal.warn(failure.message());
            return failure.status();
        } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
            // Left to the JVM this would end with status 1, which means "wrong answer".
            terminal.warn(Message.of("cli.main.failed", e.toString()));
            return Exit.FAILED;
        }
    }
}
