package dicelab.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;

/** Writes an export, one verified entry at a time. */
final class BackupWriter {
    private final DigestOutputStream out;
    private long entries;

    BackupWriter(OutputStream file) throws IOException {
        out = new DigestOutputStream(new BufferedOutputStream(file, 1 << 16), CompressedContent.newDigest());
        out.write(BackupFormat.header());
    }

    void add(EntryRow row) throws IOException {
        // Throws at a damaged entry: the time to learn of one is now, while the last backup still has it.
        row.entry();
        out.write(BackupFormat.encode(row));
        out.write('\n');
        entries++;
    }

    /** Ends the file, and returns the number of entries. */
    long seal() throws IOException {
        out.write(BackupFormat.seal(entries, out.getMessageDigest().digest()));
        out.flush();
        return entries;
    }
}
