package dicelab.web;

/** Keeps finished replies, compressed, since a class opens one link thirty times. It lives no longer than the server. */
final class PageCache {
    private static final long CACHED_BYTES = 12 << 20;
    private static final int BYTES_BESIDE_THE_CONTENT = 512;

    private final SharedCache<Reply> replies =
            new SharedCache<>(CACHED_BYTES, reply -> ((Bytes) reply.content()).size() + BYTES_BESIDE_THE_CONTENT);

    Reply reply(Visit visit, Routes.Handler handler) {
        return Notices.await(visit) ? handler.reply(visit) : replies.get(visit.identity(), () -> handler.reply(visit));
    }
}
