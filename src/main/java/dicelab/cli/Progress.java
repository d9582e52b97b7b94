package dicelab.cli;

import dicelab.diagnosis.Runner.Stage;
import dicelab.diagnosis.Trial;
import dicelab.text.Message;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        shown = terminal.err() instanceof FileOutputStream && standardErrorIsTerminal();
    }

    void next(Stage stage) throws IOException {
        runs++;
        if (shown) {
            Message doing = Message.of("cli.test.progress." + stage.name().toLowerCase(Locale.ROOT));
            Message line = Message.of("cli.test.progress", doing, runs, Trial.MAX_RUNS);
            Terminal.print(terminal.err(), WIPE + line.in(terminal.language()));
        }
    }

    @Override
    public void close() throws IOException {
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
