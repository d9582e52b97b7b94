package dicelab.web.http;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes a request's body piece by piece, as it arrives. What is left of one that is refused is read and dropped. */
final class BodyReader implements ReadListener {
    private static final int PIECE = 16 * 1024;

    /** The container drops a sender that is silent. This ends one that trickles. */
    private static final Duration LONGEST_UPLOAD = Duration.ofMinutes(10);

    private final ServletInputStream in;
    private final UploadSpool.@Nullable Body body;
    private final long started = System.nanoTime();
    private final CompletableFuture<Boolean> arrived = new CompletableFuture<>();
    private final CompletableFuture<Boolean> over = new CompletableFuture<>();
    private long bytesLeft;

    /** With no {@code body}, all is dropped. */
    BodyReader(ServletInputStream in, UploadSpool.@Nullable Body body, long mostBytes) {
        this.in = in;
        this.body = body;
        bytesLeft = mostBytes;
    }

    /** Completes when the body is whole, or fails with an {@link HttpError} as soon as it is refused. */
    CompletableFuture<?> arrived() {
        return arrived;
    }

    UploadSpool.Body body() {
        return Objects.requireNonNull(body);
    }

    boolean isOver() {
        return over.isDone();
    }

    /** Runs an action once nothing more will be read. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void whenOver(Runnable action) {
        over.thenRun(action);
    }

    void release() {
        if (body != null) {
            body.close();
        }
    }

    @Override
    public void onDataAvailable() {
        byte[] piece = new byte[PIECE];
        try {
            while (!isOver() && !in.isFinished() && in.isReady()) {
                int length = in.read(piece);
                if (length < 0) {
                    return;
                }
                take(piece, length);
            }
        } catch (IOException | RuntimeException cutOrGarbled) {
            onError(cutOrGarbled);
        }
    }

    @Override
    public void onAllDataRead() {
        over.complete(true);
        arrived.complete(true);
    }

    @Override
    public void onError(Throwable cutOrGarbled) {
        giveUp();
    }

    private void take(byte[] piece, int length) {
        bytesLeft -= length;
        if (bytesLeft < 0 || System.nanoTime() - started > LONGEST_UPLOAD.toNanos()) {
            giveUp();
        } else if (body != null && !arrived.isDone()) {
            try {
                body.append(piece, length);
            } catch (HttpError refused) {
                arrived.completeExceptionally(refused);
            }
        }
    }

    private void giveUp() {
        over.complete(true);
        arrived.completeExceptionally(HttpError.malformed());
    }
}
