package dicelab.web.http;

import dicelab.Internal;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A few threads for heavy routes, and the requests that wait for them in order. The number of threads bounds the memory
 * and the cores that such work takes, and a request that waits takes neither.
 */
@Internal
public final class WorkQueue implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 10_000;

    private final String name;
    private final @Nullable WorkQueue lighter;
    private final ThreadPoolExecutor pool;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();

    /** A route that has reached this queue does the work of the {@code lighter} ones here too, and never goes back. */
    public WorkQueue(String name, int mostRunning, int mostWaiting, @Nullable WorkQueue lighter) {
        this.name = name;
        this.lighter = lighter;
        pool = new ThreadPoolExecutor(
                mostRunning, mostRunning, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(mostWaiting), this::newWorker);
    }

    /** Returns if the calling route may do this queue's work where it is. If not, the route is run again when it may. */
    public void enter() {
        if (!(Thread.currentThread() instanceof Worker worker && worker.queue().covers(this))) {
            throw Postponed.behind(this);
        }
    }

    boolean offer(Runnable job) {
        try {
            pool.execute(job);
            return true;
        } catch (RejectedExecutionException fullOrClosed) {
            return false;
        }
    }

    /** Waits for the threads themselves, since Tomcat warns of any that outlives the app by a moment. */
    @Override
    public void close() {
        pool.shutdownNow();
        try {
            for (Thread thread : threads) {
                thread.join(PATIENCE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean covers(WorkQueue other) {
        return equals(other) || (lighter != null && lighter.covers(other));
    }

    private Thread newWorker(Runnable job) {
        Thread worker = new Worker(job);
        worker.setDaemon(true);
        threads.add(worker);
        return worker;
    }

    private final class Worker extends Thread {
        Worker(Runnable job) {
            super(job, "dicelab-" + name);
        }

        WorkQueue queue() {
            return WorkQueue.this;
        }
    }
}
