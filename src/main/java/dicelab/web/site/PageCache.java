package dicelab.web.site;

import dicelab.web.http.Reply;
import dicelab.web.http.SharedCache;
import java.util.function.Function;

/** Keeps finished replies, compressed, since a class opens one link thirty times. It lives no longer than the server. */
final class PageCache {
    private static final long CACHED_BYTES = 12 << 20;
    private static final int BYTES_BESIDE_THE_CONTENT = 512;

    private final SharedCache<Reply> replies =
            new SharedCache<>(CACHED_BYTES, reply -> reply.size() + BYTES_BESIDE_THE_CONTENT);

    Reply reply(PageRequest request, Function<PageRequest, Reply> handler) {
        return Notices.await(request)
                ? handler.apply(request)
                : replies.get(request.identity(), () -> handler.apply(request));
    }
}
