package dicelab.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the memory of work in flight. Small jobs queue apart from large ones, so that a class's pastes never wait for
 * someone's million dice. The budgets and caches together fit a heap of 256 MB.
 */
final class Budget {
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
    interface Lease extends AutoCloseable {
        @Override
        void close();
    }

    private Budget(int mebibytes) {
        largeJobs = mebibytes * MEBIBYTE;
        large = new Semaphore(largeJobs, true);
    }

    /** For reading pastes and diagnosing outputs: one of the largest at a time. */
    static Budget forWork() {
        return new Budget(80);
    }

    /** For loading stored inputs. */
    static Budget forReading() {
        return new Budget(48);
    }

    /** Waits for room, or gives up with {@link Problem#busy()}. A job larger than the whole budget runs alone. */
    Lease lease(long bytes) {
        Semaphore lane = bytes <= SMALL_JOB ? small : large;
        int permits = (int) Math.min(bytes, largeJobs);
        if (bytes > SMALL_JOB && large.getQueueLength() >= MOST_LARGE_JOBS_WAITING) {
            throw Problem.busy();
        }
        try {
            if (lane.tryAcquire(permits, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
                return () -> lane.release(permits);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Problem.busy();
    }
}
