package dicelab.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dicelab.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads an export from its start, one verified row at a time, and names the line of any fault. */
final class BackupReader {
    private static final int MAX_HEADER = 100;

    private final SeekableByteChannel file;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).flip();
    private final MessageDigest digest = CompressedContent.newDigest();
    private final int version;
    private long line = 1;
    private @Nullable String openClass;
    private boolean pastClasses;

    BackupReader(SeekableByteChannel file) throws IOException, BadBackup {
        this.file = file.position(0);
        byte[] bytes = readLine(MAX_HEADER);
        Matcher header = BackupFormat.HEADER.matcher(new String(bytes, US_ASCII));
        if (!header.matches()) {
            throw new BadBackup(Message.of("store.backup.header"));
        }
        version = Integer.parseInt(header.group(1));
        if (version < 1 || version > BackupFormat.VERSION) {
            throw new BadBackup(Message.of("store.backup.version", header.group(1), BackupFormat.VERSION));
        }
        digest.update(bytes);
    }

    /** The next row, or none once the seal has proved the file whole. */
    Optional<BackupRow> next() throws IOException, BadBackup {
        line++;
        byte[] bytes = readLine(BackupFormat.MAX_LINE);
        if (bytes.length == 0 || bytes[bytes.length - 1] != '\n') {
            throw fault(bytes.length < BackupFormat.MAX_LINE ? "store.backup.cut" : "store.backup.entry");
        }
        if (BackupFormat.isSeal(bytes)) {
            checkSeal(bytes);
            return Optional.empty();
        }
        digest.update(bytes);
        return Optional.of(BackupFormat.decode(bytes, version)
                .filter(this::follows)
                .orElseThrow(() -> fault("store.backup.entry")));
    }

    /** Classes come before the entries, each as its own row and then those that belong to it. */
    private boolean follows(BackupRow row) {
        if (row instanceof ClassRow part) {
            if (part.opensClass()) {
                openClass = part.classId();
            }
            return !pastClasses && part.classId().equals(openClass);
        }
        pastClasses = true;
        return true;
    }

    private void checkSeal(byte[] seal) throws IOException, BadBackup {
        long entries = line - 2;
        if (!Arrays.equals(seal, BackupFormat.seal(entries, digest.digest()))) {
            throw fault("store.backup.seal");
        }
        line++;
        if (fill()) {
            throw fault("store.backup.surplus");
        }
    }

    /** Up to and with the next line feed, unless the file ends or the limit is passed first. */
    private byte[] readLine(int limit) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        boolean ended = false;
        while (!ended && bytes.size() < limit && fill()) {
            int start = buffer.position();
            while (!ended && buffer.hasRemaining()) {
                ended = buffer.get() == '\n';
            }
            bytes.write(buffer.array(), start, buffer.position() - start);
        }
        return bytes.toByteArray();
    }

    /** Whether there is more to read. */
    private boolean fill() throws IOException {
        if (!buffer.hasRemaining()) {
            file.read(buffer.clear());
            buffer.flip();
        }
        return buffer.hasRemaining();
    }

    private BadBackup fault(String key) {
        return new BadBackup(Message.of(key, line));
    }
}
