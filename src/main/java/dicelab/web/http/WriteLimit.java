package dicelab.web.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.github.benmanes.caffeine.cache.Ticker;
import dicelab.Internal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Stops a runaway script. The limit is high because a class, or a whole school behind a proxy, shares one address. */
@Internal
public final class WriteLimit {
    public static final int A_MINUTE = 6_000;
    private static final int MOST_ADDRESSES = 10_000;

    private final LoadingCache<String, AtomicInteger> writes;

    private final int most;

    public WriteLimit(Ticker clock) {
        this(clock, A_MINUTE);
    }

    public WriteLimit(Ticker clock, int mostAMinute) {
        most = mostAMinute;
        writes = Caffeine.newBuilder()
                .executor(Runnable::run)
                .ticker(clock)
                .maximumSize(MOST_ADDRESSES)
                .expireAfterWrite(Duration.ofMinutes(1))
                .build(client -> new AtomicInteger());
    }

    /** Counts one write, and throws if it is one too many. */
    public void count(String client) {
        if (writes.get(client).incrementAndGet() > most) {
            throw HttpError.tooOften();
        }
    }
}
