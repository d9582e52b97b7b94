package dicelab.cli;

import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** A user's program, run once for each input. No process of it outlives its run. */
final class Program implements AutoCloseable {
    /** Five hundred times the longest right output. */
    static final int MAX_OUTPUT_MIB = 1;

    /** A judge ignores standard error, so a right program may log a great deal there. */
    static final int MAX_ERRORS_MIB = 256;

    private static final int KEPT_ERRORS = 16 * 1024;
    private static final long POLL_MILLIS = 50;
    private static final long PIPE_MILLIS = 2_000;

    private final List<String> command;
    private final ProcessTree processes = new ProcessTree();

    /** Daemons, so that a pipe which some process holds open cannot keep this one from ending. */
    private final ExecutorService pipes = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "program-pipe");
        thread.setDaemon(true);
        return thread;
    });

    private boolean leftProcesses;
    private boolean lostProcess;

    Program(List<String> command) {
        this.command = command;
    }

    Execution run(Input input, Duration limit) throws CannotStart, InterruptedException {
        Process process = processes.start(command);
        long started = System.nanoTime();
        PipeReader output = new PipeReader(process.getInputStream(), MAX_OUTPUT_MIB << 20, MAX_OUTPUT_MIB << 20);
        PipeReader errors = new PipeReader(process.getErrorStream(), MAX_ERRORS_MIB << 20, KEPT_ERRORS);
        pipes.execute(output);
        pipes.execute(errors);
        pipes.execute(() -> feed(process, input.inputBytes()));

        boolean ended = await(process, started + limit.toNanos(), output, errors);
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        leftProcesses |= processes.endAll() && ended;
        awaitEnd(output);
        awaitEnd(errors);
        processes.requireOpen();
        int status = ended ? process.exitValue() : 0;
        return new Execution(input, ending(ended, status, output, errors), status, output.text(), errors.text(), time);
    }

    /** What the user should know of processes that were still going when a run had ended. */
    Optional<Message> notice() {
        if (lostProcess) {
            return Optional.of(Message.of("cli.test.lost-process"));
        }
        return leftProcesses ? Optional.of(Message.of("cli.test.left-processes")) : Optional.empty();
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

    private static void feed(Process process, byte[] input) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input);
        } catch (IOException e) {
            // A program need not read all of its input. Its output is what counts.
        }
    }

    @Override
    public void close() {
        processes.close();
        pipes.shutdown();
    }
}
