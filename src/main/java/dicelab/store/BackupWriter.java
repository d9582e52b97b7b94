package dicelab.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;

/** Writes an export, one row at a time: the classes, and then the entries. */
final class BackupWriter {
    private final DigestOutputStream out;
    private long lines;
    private long links;
    private long classes;

    BackupWriter(OutputStream file) throws IOException {
        out = new DigestOutputStream(new BufferedOutputStream(file, 1 << 16), CompressedContent.newDigest());
        out.write(BackupFormat.header());
    }

    void add(EntryRow row) throws IOException {
        // Throws at a damaged entry: the time to learn of one is now, while the last backup still has it.
        row.entry();
        write(BackupFormat.encode(row));
        links++;
    }

    void add(ClassRow row) throws IOException {
        write(BackupFormat.encode(row));
        classes += row.opensClass() ? 1 : 0;
    }

    boolean hasLinks() {
        return links > 0;
    }

    /** Ends the file, and counts its links and classes. */
    long seal() throws IOException {
        out.write(BackupFormat.seal(lines, out.getMessageDigest().digest()));
        out.flush();
        return links + classes;
    }

    private void write(byte[] line) throws IOException {
        out.write(line);
        out.write('\n');
        lines++;
    }
}
