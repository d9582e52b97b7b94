package dicelab.web.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that does not change while the server runs, and that is compressed already. */
record FileContent(Path file, long bytes, String version) implements Content {

    static FileContent of(Path file) {
        try {
            long bytes = Files.size(file);
            return new FileContent(
                    file, bytes, bytes + "-" + Files.getLastModifiedTime(file).toMillis());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean hasGzip() {
        return false;
    }

    @Override
    public long length(boolean gzip) {
        return bytes;
    }

    @Override
    public InputStream open(boolean gzip) throws IOException {
        return Files.newInputStream(file);
    }

    @Override
    public long size() {
        return 0;
    }
}
