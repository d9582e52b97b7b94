package dicelab.web.site;

import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.http.SharedCache;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Keeps finished replies, compressed, since a class opens one link thirty times. It lives no longer than the server.
 *
 * <p>A page sees only those fields of a query that some page has asked for, so that a key which a messenger adds to a
 * link, such as {@code fbclid}, makes no new page.
 */
final class PageCache {
    private static final long CACHED_BYTES = 12 << 20;
    private static final int BYTES_BESIDE_THE_CONTENT = 512;

    private final SharedCache<Reply> replies =
            new SharedCache<>(CACHED_BYTES, reply -> reply.size() + BYTES_BESIDE_THE_CONTENT);
    private final Set<String> askedFor = ConcurrentHashMap.newKeySet();

    PageCache() {
        askedFor.add(PageRequest.LANG);
    }

    Reply reply(PageRequest request, Function<PageRequest, Reply> handler) {
        if (Notices.await(request)) {
            return handler.apply(request);
        }
        Fields whole = request.query();
        // It goes round again only when a page is the first to ask for a field that this query has.
        while (true) {
            Fields seen = whole.only(askedFor);
            request.narrow(seen);
            try {
                Reply reply = replies.get(request.identity(), () -> handler.apply(request));
                if (whole.only(askedFor).count() == seen.count()) {
                    return reply;
                }
            } catch (HttpError error) {
                if (whole.only(askedFor).count() == seen.count()) {
                    throw error;
                }
            }
        }
    }
}
