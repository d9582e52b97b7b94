package dicelab.store;

import dicelab.Internal;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadFactory;

/** Makes a pool's threads, and can wait for them. A closed pool's may live a moment more, which Tomcat calls a leak. */
@Internal
public final class PoolThreads implements ThreadFactory {
    private static final int WAIT_MILLIS = 2_000;

    private final Set<Thread> made = ConcurrentHashMap.newKeySet();

    @Override
    public Thread newThread(Runnable work) {
        made.removeIf(old -> old.getState() == Thread.State.TERMINATED);
        Thread thread = new Thread(work, "dicelab-store");
        thread.setDaemon(true);
        made.add(thread);
        return thread;
    }

    public void awaitEnd() {
        try {
            for (Thread thread : made) {
                thread.join(WAIT_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
