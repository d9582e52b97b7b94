package dicelab.cli;

import dicelab.Registry;
import dicelab.cli.program.Platform;
import dicelab.input.Decoder;
import dicelab.input.Quote;
import dicelab.input.Refusal;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a command can see of the outside, and the puzzles on offer. Text is written as UTF-8. */
record Terminal(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Map<String, String> environment,
        Language language,
        Puzzles puzzles,
        Platform platform) {
    private static final int CHUNK = 256 * 1024;

    Terminal(
            InputStream in,
            OutputStream out,
            OutputStream err,
            Map<String, String> environment,
            Language language,
            Puzzles puzzles) {
        this(in, out, err, environment, language, puzzles, Platform.ofSystem());
    }

    static Terminal ofSystem() {
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                ConsoleStream.of(new FileOutputStream(FileDescriptor.out), "stdout", System.getProperties()),
                ConsoleStream.of(new FileOutputStream(FileDescriptor.err), "stderr", System.getProperties()),
                System.getenv(),
                Language.ofSystem(),
                Registry.PUZZLES);
    }

    /** The puzzle that an argument names. */
    Puzzle puzzle(String id) throws Failure {
        Optional<Puzzle> puzzle = puzzles.find(id);
        if (puzzle.isEmpty()) {
            Object known = puzzles.all().stream().map(Puzzle::id).toList();
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.no-puzzle", id, known));
        }
        return puzzle.get();
    }

    /** The same, for a command that has to make inputs. */
    Puzzle puzzleWithGenerator(String id) throws Failure {
        Puzzle puzzle = puzzle(id);
        if (!puzzle.offers(Feature.GENERATOR)) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.no-generator", id));
        }
        return puzzle;
    }

    /** Prints a line on standard output. */
    void say(Message message) throws IOException {
        print(out, message.in(language) + "\n");
    }

    /** Prints a line on standard error. */
    void warn(Message message) throws IOException {
        print(err, message.in(language) + "\n");
    }

    /** Prints the fault, the line with its place marked, and the mend, on standard error. */
    void warn(Refusal refusal) throws IOException {
        warn(refusal.problem());
        Quote quote = refusal.quote();
        if (quote != null) {
            print(
                    err,
                    "  " + quote.line() + " | " + quote.before() + "»" + quote.marked() + "«" + quote.after() + "\n");
        }
        warn(refusal.mend());
        if (refusal.otherPuzzle() != null) {
            warn(Message.of("cli.main.other-puzzle", refusal.otherPuzzle()));
        }
    }

    /** All of a file, or of standard input if the name is null or "-". */
    byte[] read(@Nullable String file) throws IOException, Failure {
        if (file == null || file.equals("-")) {
            if (in instanceof FileInputStream && startedWithoutStandardInput()) {
                throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.no-standard-input"));
            }
            return readAll(in);
        }
        try (InputStream source = new FileInputStream(file)) {
            return readAll(source);
        } catch (FileNotFoundException e) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.no-file", file));
        }
    }

    /** The JVM has then given descriptor 0 to its own classes, and crashes if that is closed. So it never is. */
    private static boolean startedWithoutStandardInput() {
        try {
            File classes = new File(System.getProperty("java.home"), "lib/modules");
            return new File("/dev/stdin").getCanonicalFile().equals(classes.getCanonicalFile());
        } catch (IOException e) {
            return false;
        }
    }

    /** A file says how long it is, and so is never copied. Small reads spare the JDK a native buffer as large. */
    private static byte[] readAll(InputStream source) throws IOException, Failure {
        byte[] bytes = new byte[Math.min(source.available(), Decoder.MAX_BYTES)];
        int length = 0;
        for (int next = source.read(); next >= 0; next = source.read()) {
            if (length == Decoder.MAX_BYTES) {
                throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.too-large", Decoder.MAX_BYTES >> 20));
            }
            if (length == bytes.length) {
                bytes = Arrays.copyOf(bytes, length < CHUNK ? CHUNK : Decoder.MAX_BYTES);
            }
            bytes[length++] = (byte) next;
            int wanted = Math.min(CHUNK, bytes.length - length);
            int read = source.readNBytes(bytes, length, wanted);
            length += read;
            if (read < wanted) {
                break;
            }
        }
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    static void print(OutputStream stream, String text) throws IOException {
        stream.write(text.getBytes(StandardCharsets.UTF_8));
        stream.flush();
    }
}
