package dicelab.store;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dicelab.fuzz.Parser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Optional;

/** For the fuzzer: an export, verified as {@code import} does. Every entry that passes must open. */
public final class BackupTarget {

    private BackupTarget() {}

    public static boolean accepts(byte[] export) throws IOException {
        try (FileChannel file = FileChannel.open(Files.createTempFile("export", null), READ, WRITE, DELETE_ON_CLOSE)) {
            file.write(ByteBuffer.wrap(export));
            BackupReader reader = new BackupReader(file);
            for (Optional<BackupRow> row = reader.next(); row.isPresent(); row = reader.next()) {
                if (row.get() instanceof EntryRow entry) {
                    entry.entry();
                }
            }
            return true;
        } catch (BadBackup refusal) {
            Parser.word(refusal.message());
            return false;
        }
    }
}
