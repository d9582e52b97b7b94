package dicelab.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * A cache bounded by bytes, in which those who want the same value at once wait for one of them to make it. Caffeine's
 * own loading would hold a lock meanwhile, and with it stall other keys.
 */
final class SharedCache<V> {
    private final Cache<String, V> made;
    private final ConcurrentMap<String, CompletableFuture<V>> making = new ConcurrentHashMap<>();

    SharedCache(long mostBytes, ToLongFunction<V> bytes) {
        made = Caffeine.newBuilder()
                // Upkeep on a shared pool would fall behind under load, and outlive an undeployed WAR.
                .executor(Runnable::run)
                .maximumWeight(mostBytes)
                .weigher((String key, V value) -> Math.toIntExact(2L * key.length() + bytes.applyAsLong(value)))
                .build();
    }

    /** The value for a key. If making it throws, all who were waiting get that exception, and nothing is kept. */
    V get(String key, Supplier<V> maker) {
        V known = made.getIfPresent(key);
        if (known != null) {
            return known;
        }
        CompletableFuture<V> mine = new CompletableFuture<>();
        CompletableFuture<V> theirs = making.putIfAbsent(key, mine);
        if (theirs != null) {
            return await(theirs);
        }
        try {
            V value = maker.get();
            made.put(key, value);
            mine.complete(value);
            return value;
        } catch (RuntimeException e) {
            mine.completeExceptionally(e);
            throw e;
        } finally {
            // Has an effect only after an Error, such as running out of memory.
            mine.completeExceptionally(Problem.busy());
            making.remove(key);
        }
    }

    private static <V> V await(CompletableFuture<V> value) {
        try {
            return value.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
