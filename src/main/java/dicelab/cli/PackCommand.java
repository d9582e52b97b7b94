package dicelab.cli;

import dicelab.WholeFile;
import dicelab.diagnosis.TestPack;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a puzzle's test pack to a file. */
@Command(name = "pack")
final class PackCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PUZZLE")
    String puzzleId = "";

    @Parameters(index = "1", paramLabel = "FILE.zip")
    String file = "";

    @Option(names = "--flat")
    boolean flat;

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        ByteArrayOutputStream pack = new ByteArrayOutputStream();
        Puzzle puzzle = terminal.puzzleWithGenerator(puzzleId);
        if (flat) {
            TestPack.writeFlat(puzzle, pack);
        } else {
            TestPack.write(puzzle, pack);
        }
        try {
            save(pack.toByteArray(), Path.of(file));
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw new Failure(Exit.FAILED, Message.of("cli.pack.failed", Message.of("cli.pack.folder", file)));
        } catch (IOException | InvalidPathException e) {
            throw new Failure(Exit.FAILED, Message.of("cli.pack.failed", String.valueOf(e.getMessage())));
        }
        terminal.say(Message.of("cli.pack.done", file));
        return Exit.OK;
    }

    private static void save(byte[] zip, Path path) throws IOException {
        // A pipe or a device must be written to, not replaced.
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            Files.write(path, zip);
            return;
        }
        try (WholeFile whole = WholeFile.start(path)) {
            whole.out().write(zip);
            whole.finish();
        }
    }
}
