package dicelab.web.http;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.List;

/**
 * Bounds the large downloads under way. Each keeps a thread and its source for as long as the client takes, so they
 * share no {@link MemoryBudget} with work that others wait for. Nor do they queue: one that waited would keep both as well.
 */
@Internal
public final class DownloadLimit {
    public static final int MOST_DOWNLOADS = 32;
    private static final long MOST_BYTES = 32 << 20;

    /** A download from a smaller source is sent too quickly to be worth counting. */
    private static final int SMALL_SOURCE = 128 * 1024;

    private final List<Held> sending = new ArrayList<>();

    private record Held(Object source, long bytes) {}

    /** Admits a download, or throws {@link HttpError#busy()}. Several from one source share its memory. */
    public MemoryBudget.Lease admit(Object source, long bytes) {
        if (bytes <= SMALL_SOURCE) {
            return () -> {};
        }
        Held held = new Held(source, bytes);
        add(held);
        return () -> remove(held);
    }

    private synchronized void add(Held held) {
        sending.add(held);
        if (sending.size() > MOST_DOWNLOADS
                || sending.stream().distinct().mapToLong(Held::bytes).sum() > MOST_BYTES) {
            sending.remove(held);
            throw HttpError.busy();
        }
    }

    private synchronized void remove(Held held) {
        sending.remove(held);
    }
}
