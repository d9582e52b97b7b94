package dicelab.web.http;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dicelab.Internal;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A cache bounded by bytes, in which those who want the same value at once wait for one of them to make it. It holds
 * futures, since Caffeine's blocking load would keep a lock meanwhile, and with it stall other keys.
 */
@Internal
public final class SharedCache<V> {
    private final AsyncCache<String, Made<V>> cache;

    /** A failure travels as a value, because Caffeine logs every future that fails. */
    private record Made<V>(@Nullable V value, @Nullable RuntimeException failure) {}

    public SharedCache(long mostBytes, ToLongFunction<V> bytes) {
        cache = Caffeine.newBuilder()
                // Upkeep on a shared pool would fall behind under load, and outlive an undeployed WAR.
                .executor(Runnable::run)
                .maximumWeight(mostBytes)
                .weigher((String key, Made<V> made) ->
                        made.value() == null ? 0 : Math.toIntExact(2L * key.length() + bytes.applyAsLong(made.value())))
                .buildAsync();
    }

    /** The value for a key. If making it throws, all who were waiting get that exception, and nothing is kept. */
    public V get(String key, Supplier<V> maker) {
        CompletableFuture<Made<V>> mine = new CompletableFuture<>();
        CompletableFuture<Made<V>> theirs = cache.asMap().putIfAbsent(key, mine);
        if (theirs == null) {
            make(key, maker, mine);
        }
        Made<V> made = Objects.requireNonNullElse(theirs, mine).join();
        if (made.value() == null) {
            throw Objects.requireNonNull(made.failure());
        }
        return made.value();
    }

    private void make(String key, Supplier<V> maker, CompletableFuture<Made<V>> future) {
        // Stands only after an Error, such as running out of memory.
        Made<V> made = new Made<>(null, HttpError.busy());
        try {
            made = new Made<>(maker.get(), null);
        } catch (RuntimeException e) {
            made = new Made<>(null, e);
        } finally {
            if (made.value() == null) {
                cache.asMap().remove(key, future);
            }
            future.complete(made);
        }
    }
}
