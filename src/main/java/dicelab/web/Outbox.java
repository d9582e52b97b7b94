package dicelab.web;

import dicelab.puzzle.Solution;
import java.util.ArrayList;
import java.util.List;

/**
 * Bounds the large downloads under way. Each keeps a thread and its solution for as long as the client takes, so they
 * share no {@link Budget} with work that others wait for. Nor do they queue: one that waited would keep both as well.
 */
final class Outbox {
    static final int MOST_DOWNLOADS = 32;
    private static final long MOST_BYTES = 32 << 20;

    /** Anything within the judge's limits is smaller, and is sent too quickly to be worth counting. */
    private static final int SMALL_SOLUTION = 128 * 1024;

    private final List<Solution> sending = new ArrayList<>();

    /** Admits a download, or throws {@link Problem#busy()}. Several of one solution share its memory. */
    Budget.Lease admit(Solution solution) {
        if (solution.bytes() <= SMALL_SOLUTION) {
            return () -> {};
        }
        add(solution);
        return () -> remove(solution);
    }

    private synchronized void add(Solution solution) {
        sending.add(solution);
        if (sending.size() > MOST_DOWNLOADS
                || sending.stream().distinct().mapToLong(Solution::bytes).sum() > MOST_BYTES) {
            sending.remove(solution);
            throw Problem.busy();
        }
    }

    private synchronized void remove(Solution solution) {
        sending.remove(solution);
    }
}
