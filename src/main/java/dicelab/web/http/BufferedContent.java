package dicelab.web.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * Content that is ready to send, with or without compression.
 *
 * @param version made from the content itself, so that no browser's copy outlives an upgrade that changes it
 */
record BufferedContent(byte[] plain, byte[] gzip, String version) implements Reply.Content {

    static BufferedContent of(byte[] plain) {
        ByteArrayOutputStream gzip = new ByteArrayOutputStream(plain.length / 4 + 64);
        try (OutputStream out = compressing(gzip)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(plain);
        low.update(plain);
        return new BufferedContent(plain, gzip.toByteArray(), Long.toHexString(high.getValue() << 32 | low.getValue()));
    }

    /** At the quickest level: on a school's network the server's time is scarcer than the wire's. */
    static OutputStream compressing(OutputStream out) throws IOException {
        return new GZIPOutputStream(out, 8192) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
    }

    long size() {
        return (long) plain.length + gzip.length;
    }
}
