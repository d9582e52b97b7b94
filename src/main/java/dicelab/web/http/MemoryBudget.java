package dicelab.web.http;

import dicelab.Internal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the memory of work in flight. Small jobs queue apart from large ones, so that they never wait for one.
 */
@Internal
public final class MemoryBudget {
    private static final int MEBIBYTE = 1 << 20;
    private static final int SMALL_JOB = MEBIBYTE;
    private static final int SMALL_JOBS = 8 * MEBIBYTE;
    private static final int LONGEST_WAIT_SECONDS = 20;

    /** Each of them keeps a thread from serving pages. */
    static final int MOST_LARGE_JOBS_WAITING = 24;

    private final int largeJobs;
    private final Semaphore large;
    private final Semaphore small = new Semaphore(SMALL_JOBS, true);

    /** Memory that is set aside until this is closed, once. */
    public interface Lease extends AutoCloseable {
        @Override
        void close();
    }

    public MemoryBudget(int mebibytes) {
        largeJobs = mebibytes * MEBIBYTE;
        large = new Semaphore(largeJobs, true);
    }

    /** Waits for room, or gives up with {@link HttpError#busy()}. A job larger than the whole budget runs alone. */
    public Lease lease(long bytes) {
        Semaphore lane = bytes <= SMALL_JOB ? small : large;
        int permits = (int) Math.min(bytes, largeJobs);
        if (bytes > SMALL_JOB && large.getQueueLength() >= MOST_LARGE_JOBS_WAITING) {
            throw HttpError.busy();
        }
        try {
            if (lane.tryAcquire(permits, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
                return () -> lane.release(permits);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw HttpError.busy();
    }
}
