package dicelab.cli;

import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Runner;
import dicelab.diagnosis.Runner.Stage;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;

/** One line on standard error that counts the runs and is wiped at the end. Only a terminal gets it. */
final class Progress implements AutoCloseable {
    /** Spaces, since not every Windows console knows the escape code that clears a line. */
    private static final String WIPE = "\r" + " ".repeat(64) + "\r";

    private final Terminal terminal;
    private final boolean shown;
    private int runs;

    Progress(Terminal terminal) {
        this.terminal = terminal;
        shown = (terminal.err() instanceof FileOutputStream || terminal.err() instanceof ConsoleStream)
                && standardErrorIsTerminal();
    }

    /** The same runner, with its runs counted here. */
    Runner watch(Runner runner) {
        return new Runner() {
            @Override
            public Execution run(Input input, Duration limit, Stage stage) throws IOException, InterruptedException {
                next(stage);
                return runner.run(input, limit, stage);
            }

            @Override
            public boolean sharesProcess() {
                return runner.sharesProcess();
            }

            @Override
            public Execution runInNewProcess(Input input, Duration limit, Stage stage)
                    throws IOException, InterruptedException {
                return runner.runInNewProcess(input, limit, stage);
            }
        };
    }

    void compiling() throws IOException {
        show(Message.of("cli.test.progress.compiling"));
    }

    private void next(Stage stage) throws IOException {
        runs++;
        Message doing = Message.of("cli.test.progress." + stage.name().toLowerCase(Locale.ROOT));
        show(Message.of("cli.test.progress", doing, runs));
    }

    private void show(Message line) throws IOException {
        if (shown) {
            Terminal.print(terminal.err(), WIPE + line.in(terminal.language()));
        }
    }

    @Override
    public void close() throws IOException {
        wipe();
    }

    void wipe() throws IOException {
        if (shown) {
            Terminal.print(terminal.err(), WIPE);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal() is not in Java 17.
    private static boolean standardErrorIsTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            // Away from Linux, Java can tell only whether standard input and output are a terminal.
            return System.console() != null;
        }
    }
}
