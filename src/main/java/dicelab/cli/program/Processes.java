package dicelab.cli.program;

import dicelab.diagnosis.Execution.Ending;
import dicelab.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Runs one process at a time, within limits. Nothing that it starts outlives it. */
final class Processes implements AutoCloseable {
    private static final int KEPT_ERRORS = 16 * 1024;
    private static final long POLL_MILLIS = 50;
    private static final long PIPE_MILLIS = 2_000;

    private final Platform platform;
    private final ProcessTree processes = new ProcessTree();

    /** Daemons, so that a pipe which some process holds open cannot keep this one from ending. */
    private final ExecutorService pipes = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "program-pipe");
        thread.setDaemon(true);
        return thread;
    });

    private boolean leftProcesses;
    private boolean lostProcess;

    Processes(Platform platform) {
        this.platform = platform;
    }

    ProcessRun run(ProcessBuilder builder, Duration limit) throws CannotRun, InterruptedException {
        Process process = start(builder);
        long started = System.nanoTime();
        PipeReader output =
                new PipeReader(process.getInputStream(), Program.MAX_OUTPUT_MIB << 20, Program.MAX_OUTPUT_MIB << 20);
        PipeReader errors = errorsOf(process.getErrorStream());
        pipes.execute(output);
        pipes.execute(errors);

        boolean ended = await(process, started + limit.toNanos(), output, errors);
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        leftProcesses |= processes.endAll() && ended;
        awaitEnd(output);
        awaitEnd(errors);
        processes.requireOpen();
        int status = ended ? process.exitValue() : 0;
        return new ProcessRun(ending(ended, status, output, errors), status, output.text(), errors.text(), time);
    }

    static PipeReader errorsOf(InputStream stream) {
        return new PipeReader(stream, Program.MAX_ERRORS_MIB << 20, KEPT_ERRORS);
    }

    private Process start(ProcessBuilder builder) throws CannotRun, InterruptedException {
        try {
            return processes.start(builder);
        } catch (IOException e) {
            throw CannotRun.notStarted(builder.command().get(0), e, platform);
        }
    }

    /** Those of a compiler are not the program's. */
    void forgetLeftProcesses() {
        leftProcesses = false;
        lostProcess = false;
    }

    /** What the user should know of processes that were still going when a run had ended. */
    Optional<Message> notice() {
        if (lostProcess) {
            return Optional.of(Message.of("cli.program.lost-process"));
        }
        return leftProcesses ? Optional.of(Message.of("cli.program.left-processes")) : Optional.empty();
    }

    /** Only a process that escaped keeps a pipe open. If one does so on every run, the long wait is made just once. */
    private void awaitEnd(PipeReader reader) throws InterruptedException {
        if (!reader.awaitEnd(POLL_MILLIS)) {
            leftProcesses |= processes.endAll();
            lostProcess |= !reader.awaitEnd(lostProcess ? POLL_MILLIS : PIPE_MILLIS);
        }
    }

    /** Returns whether it ended by itself. */
    private boolean await(Process process, long deadline, PipeReader output, PipeReader errors)
            throws InterruptedException {
        long poll = TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS);
        while (!process.waitFor(Math.min(poll, deadline - System.nanoTime()), TimeUnit.NANOSECONDS)) {
            if (deadline - System.nanoTime() <= 0 || output.overflowed() || errors.overflowed()) {
                return false;
            }
            processes.noteDescendants();
        }
        return true;
    }

    private static Ending ending(boolean ended, int status, PipeReader output, PipeReader errors) {
        if (output.overflowed()) {
            return Ending.ENDLESS_OUTPUT;
        }
        if (!ended) {
            return errors.overflowed() ? Ending.ENDLESS_ERRORS : Ending.TIMED_OUT;
        }
        return status == 0 ? Ending.FINISHED : Ending.CRASHED;
    }

    @Override
    public void close() {
        processes.close();
        pipes.shutdown();
    }
}
