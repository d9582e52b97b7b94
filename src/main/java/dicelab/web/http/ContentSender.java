package dicelab.web.http;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Sends content piece by piece, as the client takes it. A container would copy all that it is given at once. */
final class ContentSender implements WriteListener {
    static final int PIECE = 32 * 1024;

    private final InputStream content;
    private final ServletOutputStream out;
    private final Runnable whenOver;
    private final byte[] piece;
    private boolean flushed;

    ContentSender(InputStream content, long length, ServletOutputStream out, Runnable whenOver) {
        this.content = content;
        this.out = out;
        this.whenOver = whenOver;
        piece = new byte[(int) Math.min(length, PIECE)];
    }

    @Override
    public void onWritePossible() throws IOException {
        while (out.isReady()) {
            if (flushed) {
                whenOver.run();
                return;
            }
            int length = content.readNBytes(piece, 0, piece.length);
            if (length > 0) {
                out.write(piece, 0, length);
            } else {
                // Tomcat would send what it still holds with a blocking write.
                flushed = true;
                out.flush();
            }
        }
    }

    /** The length was stated, so no client takes a part for the whole. */
    @Override
    public void onError(Throwable clientGone) {
        whenOver.run();
    }

    void close() {
        try {
            content.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
