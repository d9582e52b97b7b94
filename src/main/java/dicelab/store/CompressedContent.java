package dicelab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Content as it is kept, in the database and in an export: compressed, with the hash that proves it whole. */
record CompressedContent(String puzzle, String sha256, int size, byte[] gzip) {
    /** Twice the largest request. It bounds what a damaged size can make us allocate. */
    static final int MAX_SIZE = 32 << 20;

    private static final int BUFFER = 8192;

    static String hash(String puzzle, byte[] content) {
        MessageDigest digest = newDigest();
        digest.update((puzzle + "\n").getBytes(UTF_8));
        return HexFormat.of().formatHex(digest.digest(content));
    }

    static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    static CompressedContent of(String puzzle, String sha256, byte[] content) {
        if (content.length > MAX_SIZE) {
            throw new IllegalArgumentException("Too large to be read back: " + content.length + " bytes");
        }
        ByteArrayOutputStream gzip = new ByteArrayOutputStream(content.length / 2 + 32);
        try (OutputStream out = new QuickGzip(gzip)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new CompressedContent(puzzle, sha256, content.length, gzip.toByteArray());
    }

    /** The content, unless it is damaged. */
    Optional<byte[]> unpack() {
        if (size < 0 || size > MAX_SIZE) {
            return Optional.empty();
        }
        byte[] content = new byte[size];
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(gzip), BUFFER)) {
            boolean whole = in.readNBytes(content, 0, size) == size && in.read() < 0;
            return whole && hash(puzzle, content).equals(sha256) ? Optional.of(content) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Someone is waiting for the link, and on random digits the default level is far slower for little gain. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
