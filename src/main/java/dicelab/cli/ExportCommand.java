package dicelab.cli;

import dicelab.store.Backup;
import dicelab.store.StoreException;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Copies every stored link to one file. */
@Command(name = "export")
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "FILE")
    Path file = Path.of("");

    @Mixin
    StoreOptions store = new StoreOptions();

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        terminal.say(Message.of("cli.export.done", export(terminal), file.toString()));
        return Exit.OK;
    }

    private long export(Terminal terminal) throws Failure {
        try {
            return Backup.export(store.settings(terminal), file);
        } catch (StoreException e) {
            throw new Failure(Exit.FAILED, e.message());
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw new Failure(Exit.FAILED, Message.of("cli.export.folder", file.toString()));
        } catch (IOException e) {
            throw new Failure(
                    Exit.FAILED, Message.of("cli.export.failed", file.toString(), String.valueOf(e.getMessage())));
        }
    }
}
