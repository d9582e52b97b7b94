package dicelab.cli.program;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Empties one of a program's pipes, so that the program never waits on it, and keeps the start and the end. */
final class PipeReader implements Runnable {
    private static final int CHUNK = 4096;

    private final InputStream pipe;
    private final int limit;
    private final byte[] kept;
    private final CountDownLatch ended = new CountDownLatch(1);
    private int length;
    private long total;

    /** It stops reading once past the limit. Of more than the capacity, which is four chunks at least, the middle goes. */
    PipeReader(InputStream pipe, int limit, int capacity) {
        this.pipe = pipe;
        this.limit = limit;
        kept = new byte[capacity];
    }

    @Override
    public void run() {
        byte[] chunk = new byte[CHUNK];
        try {
            for (int read = pipe.read(chunk); read >= 0; read = overflowed() ? -1 : pipe.read(chunk)) {
                keep(chunk, read);
            }
        } catch (IOException e) {
            // The pipe was closed as the program was stopped. What came before is kept.
        } finally {
            ended.countDown();
        }
    }

    private synchronized void keep(byte[] chunk, int read) {
        if (length + read > kept.length) {
            int quarter = kept.length / 4;
            System.arraycopy(kept, length - quarter, kept, 2 * quarter, quarter);
            length = 3 * quarter;
        }
        System.arraycopy(chunk, 0, kept, length, read);
        length += read;
        total += read;
    }

    synchronized boolean overflowed() {
        return total > limit;
    }

    /** Returns whether the pipe came to its end, which it does once no process holds it open. */
    boolean awaitEnd(long millis) throws InterruptedException {
        return ended.await(millis, TimeUnit.MILLISECONDS);
    }

    synchronized String text() {
        return ProgramText.decode(Arrays.copyOf(kept, length));
    }
}
