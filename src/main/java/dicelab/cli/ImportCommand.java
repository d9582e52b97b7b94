package dicelab.cli;

import dicelab.store.Backup;
import dicelab.store.BadBackup;
import dicelab.store.StoreException;
import dicelab.store.StoreSettings;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Copies the links of an export into a store. */
@Command(name = "import")
final class ImportCommand implements Subcommand {
    @Parameters(paramLabel = "FILE")
    Path file = Path.of("");

    @Mixin
    StoreOptions store = new StoreOptions();

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        StoreSettings settings = store.settings(terminal);
        // A pipe will not do: the file is read twice.
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.no-file", file.toString()));
        }
        try {
            Backup.Restored restored = Backup.restore(settings, file);
            terminal.say(Message.of("cli.import.done", restored.added(), restored.alreadyThere()));
            return Exit.OK;
        } catch (StoreException e) {
            throw new Failure(Exit.FAILED, e.message());
        } catch (BadBackup e) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.import.refused", file.toString(), e.message()));
        }
    }
}
