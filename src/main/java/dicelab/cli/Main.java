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
            warn(failure.message(), args, terminal);
            return failure.status();
        } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
            // Left to the JVM this would end with status 1, which means "wrong answer".
            warn(Message.of("cli.main.failed", e.toString()), args, terminal);
            return Exit.FAILED;
        }
    }

    /** A message may quote an argument, and a database URL that was put in the wrong place may hold a password. */
    private static void warn(Message message, String[] args, Terminal terminal) throws IOException {
        String line = message.in(terminal.language());
        for (String argument : args) {
            // A URL that was taken for a path has lost one of its slashes, so only what follows them is matched.
            String rest = argument.substring(argument.indexOf("//") + 1).replaceFirst("^/", "");
            if (argument.contains("jdbc:") && (rest.contains("?") || rest.contains("@") || rest.contains(";"))) {
                line = line.replace(rest, "…");
            }
        }
        Terminal.print(terminal.err(), line + "\n");
    }
}
