package dicelab.web.http;

import dicelab.Internal;
import java.util.IdentityHashMap;

/** Bounds the memory that replies hold while their readers take them. Readers of the same content share its memory. */
@Internal
public final class DownloadLimit {
    private static final long MOST_BYTES = 48 << 20;

    /** Large content may not take the rest, so that it never keeps a page out. */
    private static final long MOST_BYTES_WITH_LARGE = 32 << 20;

    private static final long LARGE = 2 << 20;

    private final IdentityHashMap<Content, Integer> readers = new IdentityHashMap<>();
    private long held;

    /** Admits a reader and gives what to run when it has gone, or throws {@link HttpError#busy()}. */
    synchronized Runnable admit(Content content) {
        long more = ContentSender.PIECE + (readers.containsKey(content) ? 0 : content.size());
        if (held > 0 && held + more > (content.size() > LARGE ? MOST_BYTES_WITH_LARGE : MOST_BYTES)) {
            throw HttpError.busy();
        }
        held += more;
        readers.merge(content, 1, Integer::sum);
        return () -> release(content);
    }

    private synchronized void release(Content content) {
        Integer left = readers.computeIfPresent(content, (same, count) -> count == 1 ? null : count - 1);
        held -= ContentSender.PIECE + (left == null ? content.size() : 0);
    }
}
