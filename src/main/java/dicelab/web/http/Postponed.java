package dicelab.web.http;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Thrown where a route would have to wait. Its {@link Exchange} lets the thread go, and later runs the route again from
 * its start. Whatever a route does before it may have to wait must therefore be safe to repeat.
 */
@Internal
public final class Postponed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient CompletableFuture<?> ready;
    private final transient @Nullable WorkQueue queue;
    private final transient List<Runnable> beforeRerun = new ArrayList<>();
    private final transient List<Runnable> afterRerun = new ArrayList<>();

    private Postponed(CompletableFuture<?> ready, @Nullable WorkQueue queue) {
        super(null, null, false, false);
        this.ready = ready;
        this.queue = queue;
    }

    /** Until a future completes, which it must. If it fails, the request fails with the same exception. */
    public static Postponed until(CompletableFuture<?> ready) {
        return new Postponed(ready, null);
    }

    /** Until a thread of this queue is free to run the route. */
    static Postponed behind(WorkQueue queue) {
        return new Postponed(CompletableFuture.completedFuture(null), queue);
    }

    /** For one who catches this on its way up, and keeps something for the route meanwhile. Both are sure to run. */
    Postponed aroundRerun(Runnable before, Runnable after) {
        beforeRerun.add(before);
        afterRerun.add(after);
        return this;
    }

    /** When the wait is over, calls {@code rerun} once: with null, or with why the route cannot go on. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void schedule(Executor container, Consumer<@Nullable Throwable> rerun) {
        ready.whenComplete((value, failure) -> {
            if (failure != null) {
                // At once, or the error page would race with what the container does about a broken connection.
                run(rerun, failure);
            } else if (queue == null) {
                container.execute(() -> run(rerun, null));
            } else if (!queue.offer(() -> run(rerun, null))) {
                run(rerun, HttpError.busy());
            }
        });
    }

    private void run(Consumer<@Nullable Throwable> rerun, @Nullable Throwable failure) {
        beforeRerun.forEach(Runnable::run);
        try {
            rerun.accept(failure);
        } finally {
            afterRerun.forEach(Runnable::run);
        }
    }
}
