package dicelab.classroom;

import dicelab.store.ClassTable;
import dicelab.store.ClassTable.Counters;
import dicelab.store.PoolThreads;
import dicelab.store.StoreException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells those who wait that their class has changed. One thread asks the store about all the classes that anyone waits
 * for: at once after a change made here, and five times a second for those of other servers. It also ends old classes.
 */
final class ClassWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClassWatch.class);
    private static final long LOOK_MILLIS = 200;
    private static final int MOST_WAITING = 10_000;

    /** A look later, the reply still comes within the 25 s that scripts are promised. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(24_500);

    private final ClassTable table;
    private final Set<Waiter> waiters = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean lookDue = new AtomicBoolean();
    private final PoolThreads threads = new PoolThreads();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(threads);

    private record Waiter(String id, long version, long activity, long deadline, CompletableFuture<Boolean> over) {

        boolean isBehind(@Nullable Counters now) {
            return now == null || now.version() > version || now.activity() > activity;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    ClassWatch(ClassTable table, Runnable sweep) {
        this.table = table;
        timer.scheduleWithFixedDelay(this::look, LOOK_MILLIS, LOOK_MILLIS, TimeUnit.MILLISECONDS);
        timer.scheduleWithFixedDelay(() -> sweep(sweep), 0, 1, TimeUnit.HOURS);
    }

    CompletableFuture<?> after(String id, long version, long activity) {
        if (waiters.size() >= MOST_WAITING) {
            throw new ClassRefusal(ClassRefusal.Reason.TOO_OFTEN, "waiting");
        }
        Waiter waiter = new Waiter(
                id, version, activity, System.nanoTime() + LONGEST_WAIT.toNanos(), new CompletableFuture<>());
        waiters.add(waiter);
        return waiter.over();
    }

    void lookNow() {
        try {
            if (!waiters.isEmpty() && lookDue.compareAndSet(false, true)) {
                timer.execute(this::look);
            }
        } catch (RejectedExecutionException stopping) {
            LOG.debug("No one waits any longer", stopping);
        }
    }

    @Override
    public void close() {
        timer.shutdown();
        threads.awaitEnd();
        waiters.forEach(this::release);
    }

    private void look() {
        lookDue.set(false);
        List<Waiter> waiting = List.copyOf(waiters);
        if (waiting.isEmpty()) {
            return;
        }
        try {
            Map<String, Counters> now =
                    table.counters(waiting.stream().map(Waiter::id).collect(Collectors.toSet()));
            waiting.stream()
                    .filter(waiter -> waiter.isBehind(now.get(waiter.id())))
                    .forEach(this::release);
        } catch (RuntimeException | OutOfMemoryError e) {
            // Either would end the timer for good. Each waiter meets the fault itself when its time is up.
            LOG.debug("Cannot look for changes", e);
        }
        long time = System.nanoTime();
        waiting.stream().filter(waiter -> time - waiter.deadline() > 0).forEach(this::release);
    }

    private void release(Waiter waiter) {
        waiters.remove(waiter);
        waiter.over().complete(true);
    }

    private static void sweep(Runnable sweep) {
        try {
            sweep.run();
        } catch (StoreException e) {
            LOG.warn("Cannot remove expired classes now. {}", e.getMessage());
        }
    }
}
