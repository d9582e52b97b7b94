package dicelab.cli;

import dicelab.diagnosis.TestPack;
import dicelab.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes a puzzle's test pack to a file. */
@Command(name = "pack")
final class PackCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PUZZLE")
    String puzzleId = "";

    @Parameters(index = "1", paramLabel = "FILE.zip")
    String file = "";

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        ByteArrayOutputStream pack = new ByteArrayOutputStream();
        TestPack.write(terminal.puzzleWithGenerator(puzzleId), pack);
        try (OutputStream out = new FileOutputStream(file)) {
            pack.writeTo(out);
        } catch (IOException e) {
            throw new Failure(Exit.FAILED, Message.of("cli.pack.failed", String.valueOf(e.getMessage())));
        }
        terminal.say(Message.of("cli.pack.done", file));
        return Exit.OK;
    }
}
