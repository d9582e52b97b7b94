package dicelab.web.http;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Content in memory.
 *
 * @param plain null for content that is kept only compressed, and inflated for each reader who takes no gzip
 */
record BufferedContent(byte @Nullable [] plain, long plainLength, byte[] gzip, String version) implements Content {
    private static final int BUFFER = 8192;

    static BufferedContent of(byte[] plain) {
        BufferedContent packed = compressed(out -> out.write(plain));
        return new BufferedContent(plain, plain.length, packed.gzip(), packed.version());
    }

    static BufferedContent compressed(Reply.Source source) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(1024);
        long length;
        try (QuickGzip out = new QuickGzip(bytes)) {
            source.writeTo(out);
            length = out.bytesTaken();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] gzip = bytes.toByteArray();
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(gzip);
        low.update(gzip);
        return new BufferedContent(null, length, gzip, Long.toHexString(high.getValue() << 32 | low.getValue()));
    }

    @Override
    public boolean hasGzip() {
        return gzip.length < plainLength;
    }

    @Override
    public long length(boolean compressed) {
        return compressed ? gzip.length : plainLength;
    }

    @Override
    public InputStream open(boolean compressed) throws IOException {
        if (compressed) {
            return new ByteArrayInputStream(gzip);
        }
        return plain == null
                ? new GZIPInputStream(new ByteArrayInputStream(gzip), BUFFER)
                : new ByteArrayInputStream(plain);
    }

    @Override
    public long size() {
        return (plain == null ? 0L : plain.length) + gzip.length;
    }

    /** At the quickest level: on a school's network the server's time is scarcer than the wire's. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }

        long bytesTaken() throws IOException {
            finish();
            return def.getBytesRead();
        }
    }
}
