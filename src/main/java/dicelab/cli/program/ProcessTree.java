package dicelab.cli.program;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/**
 * The processes that a user's program has started, itself included, and the ending of them, on Ctrl-C too.
 *
 * <p>A child whose parent has ended is no longer anyone's descendant. So descendants are noted while a run lasts, and
 * each inherits a mark in its environment, by which Linux lets us find it later.
 */
final class ProcessTree implements AutoCloseable {
    private static final String MARK = "DICELAB_TEST_RUN";

    /** A process may start another as it is being ended, so the search is repeated until it finds none. */
    private static final int MAX_SWEEPS = 100;

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> older = ProcessHandle.allProcesses().collect(Collectors.toSet());
    private final Set<ProcessHandle> noted = new LinkedHashSet<>();
    private final Thread onShutdown = new Thread(this::endForGood, "end-program");
    private boolean closed;

    ProcessTree() {
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    synchronized Process start(ProcessBuilder builder) throws IOException, InterruptedException {
        requireOpen();
        builder.environment().put(MARK, mark);
        Process process = builder.start();
        noted.add(process.toHandle());
        return process;
    }

    /** Throws after Ctrl-C, when a run's end says nothing about the program. */
    synchronized void requireOpen() throws InterruptedException {
        if (closed) {
            throw new InterruptedException();
        }
    }

    synchronized void noteDescendants() {
        noted.stream()
                .findFirst()
                .filter(ProcessHandle::isAlive)
                .ifPresent(program -> program.descendants().forEach(noted::add));
    }

    /** Ends them all, and returns whether any was still going. */
    synchronized boolean endAll() {
        noteDescendants();
        boolean any = false;
        for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
            ProcessHandle.allProcesses().filter(this::isMarked).forEach(noted::add);
            noted.removeIf(process -> !process.isAlive());
            if (noted.isEmpty()) {
                break;
            }
            any = true;
            noted.forEach(ProcessHandle::destroyForcibly);
            noted.clear();
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        return any;
    }

    private boolean isMarked(ProcessHandle process) {
        if (older.contains(process)) {
            return false;
        }
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc", Long.toString(process.pid()), "environ"));
            return new String(environment, StandardCharsets.ISO_8859_1).contains(MARK + "=" + mark);
        } catch (IOException e) {
            // It has ended, it is another user's, or this is not Linux.
            return false;
        }
    }

    private synchronized void endForGood() {
        closed = true;
        endAll();
        // A process shows no environment at the instant when it loads a program, so look once more.
        LockSupport.parkNanos(5 * PAUSE_NANOS);
        endAll();
    }

    @Override
    public void close() {
        endForGood();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException e) {
            // The JVM is ending already, and the hook with it.
        }
    }
}
