package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Registry;
import dicelab.UnderTest;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import dicelab.web.Client;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine;

/** The app on a real Jetty and a real database, in this process, on a free port. */
public final class Running implements AutoCloseable {
    private static Running shared;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final EmbeddedJetty jetty;

    /** Takes the options of {@code serve}, but for the port. */
    public Running(String... options) {
        this(Registry.PUZZLES, options);
    }

    /** Serves these puzzles in place of the registry's. */
    public Running(Puzzles puzzles, String... options) {
        ServeCommand command = CommandLine.populateCommand(new ServeCommand(), options);
        Map<String, String> environment = Map.of("DICELAB_PORT", "0");
        try {
            jetty = command.start(
                    new Terminal(InputStream.nullInputStream(), printed, printed, environment, Language.EN, puzzles));
        } catch (IOException | Failure e) {
            throw new IllegalStateException(e);
        }
    }

    /** A client of the one server that most tests share. Links are made from content, so tests cannot collide. */
    public static synchronized Client shared() {
        if (shared == null) {
            try {
                Path folder = Files.createTempDirectory(Path.of("target"), "data");
                shared = new Running(UnderTest.PUZZLES, "--data", folder.toString());
            } catch (IOException e) {
                throw new IllegalStateException(e);
            }
        }
        return shared.client();
    }

    public Client client() {
        return new Client("http://127.0.0.1:" + jetty.port());
    }

    public int port() {
        return jetty.port();
    }

    /** What {@code serve} printed. */
    public String printed() {
        return printed.toString(UTF_8);
    }

    @Override
    public void close() {
        jetty.close();
    }
}
