package dicelab.diagnosis;

import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.Runner.Stage;
import dicelab.puzzle.Input;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The runs of one trial, and what may still be spent on more: their number, and the wait for programs that hang. */
final class TrialRuns {
    /** Once a failure is known, this many timeouts may go on waiting for runs that have to be stopped. */
    private static final int PATIENCE = 3;

    private static final Duration SHORTEST_LIMIT = Duration.ofMillis(500);
    private static final int SLOWDOWN = 4;

    private final Runner runner;
    private final Duration timeout;
    private final List<Execution> all = new ArrayList<>();
    private final Set<ByteBuffer> inputs = new HashSet<>();
    private Duration waited = Duration.ZERO;

    TrialRuns(Runner runner, Duration timeout) {
        this.runner = runner;
        this.timeout = timeout;
    }

    /** Runs with the user's time limit. */
    Execution run(Input input, Stage stage) throws IOException, InterruptedException {
        return run(input, timeout, stage);
    }

    /** Runs with a limit of a few times the slowest run that ended, so that a hang is cheap to find again. */
    Execution probe(Input input, Stage stage) throws IOException, InterruptedException {
        Duration limit = all.stream()
                .filter(run -> !run.wasStopped())
                .map(run -> SHORTEST_LIMIT.plus(run.time().multipliedBy(SLOWDOWN)))
                .max(Duration::compareTo)
                .orElse(timeout);
        Execution run = run(input, Collections.min(List.of(limit, timeout)), stage);
        if (run.wasStopped()) {
            waited = waited.plus(run.time());
        }
        return run;
    }

    private Execution run(Input input, Duration limit, Stage stage) throws IOException, InterruptedException {
        Execution run = runner.run(input, limit, stage);
        inputs.add(ByteBuffer.wrap(input.inputBytes()));
        all.add(run);
        return run;
    }

    boolean tried(Input input) {
        return inputs.contains(ByteBuffer.wrap(input.inputBytes()));
    }

    /** Whether there is room for one more probe, with this many runs kept back. */
    boolean mayProbe(int keptBack) {
        return all.size() + keptBack < Trial.MAX_RUNS && waited.compareTo(timeout.multipliedBy(PATIENCE)) < 0;
    }

    int count() {
        return all.size();
    }

    List<Execution> finished() {
        return all.stream().filter(run -> run.ending() == Ending.FINISHED).toList();
    }
}
