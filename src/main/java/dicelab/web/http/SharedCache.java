package dicelab.web.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dicelab.Internal;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A cache for routes, bounded by bytes. Of those who want one value at once, one makes it and the rest are postponed. */
@Internal
public final class SharedCache<V> {
    private final Cache<String, V> made;

    /** Values that someone still holds, as those who waited for one do. The cache itself may turn a new value away. */
    private final Cache<String, V> inUse =
            Caffeine.newBuilder().executor(Runnable::run).weakValues().build();

    private final Map<String, CompletableFuture<@Nullable V>> inTheMaking = new ConcurrentHashMap<>();

    public SharedCache(long mostBytes, ToLongFunction<V> bytes) {
        made = Caffeine.newBuilder()
                // Upkeep on a shared pool would fall behind under load, and outlive an undeployed WAR.
                .executor(Runnable::run)
                // Full caches and the largest job do not fit a small heap together, so the caches give way.
                .softValues()
                .maximumWeight(mostBytes)
                .weigher((String key, V value) -> Math.toIntExact(2L * key.length() + bytes.applyAsLong(value)))
                .build();
    }

    /** The value for a key. If making it throws, all who were waiting fail in the same way, and nothing is kept. */
    public V get(String key, Supplier<V> maker) {
        V value = made.getIfPresent(key);
        if (value != null) {
            return value;
        }
        CompletableFuture<@Nullable V> mine = new CompletableFuture<>();
        CompletableFuture<@Nullable V> theirs = inTheMaking.putIfAbsent(key, mine);
        if (theirs != null) {
            throw Postponed.until(theirs);
        }
        try {
            value = make(key, maker);
        } catch (Postponed postponed) {
            // The key stays taken, so that a class that wants one value has one place in a queue.
            throw postponed.aroundRerun(() -> inTheMaking.remove(key), () -> mine.complete(null));
        } catch (RuntimeException | Error e) {
            inTheMaking.remove(key);
            mine.completeExceptionally(e);
            throw e;
        }
        inTheMaking.remove(key);
        mine.complete(value);
        return value;
    }

    private V make(String key, Supplier<V> maker) {
        V value = inUse.getIfPresent(key);
        if (value == null) {
            value = maker.get();
            inUse.put(key, value);
        }
        made.put(key, value);
        return value;
    }
}
