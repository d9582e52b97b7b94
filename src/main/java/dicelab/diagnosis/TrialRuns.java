package dicelab.diagnosis;

import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.Runner.Stage;
import dicelab.puzzle.Input;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The runs of one trial, and what may still be spent on more: their number, and the wait for programs that hang. To save
 * time a run may share a process or get a short limit. Its failure is then in doubt until it has been repeated.
 */
final class TrialRuns {
    /** Once a program has hung, this many timeouts may go on waiting for runs that have to be stopped. */
    static final int PATIENCE = 3;

    private static final Duration SHORTEST_LIMIT = Duration.ofMillis(500);
    private static final int SLOWDOWN = 4;
    private static final int MOST_STOPS_A_TIMEOUT = 10;

    private final Runner runner;
    private final Duration timeout;
    private final Map<ByteBuffer, Execution> byInput = new LinkedHashMap<>();
    private final Set<Execution> inDoubt = new HashSet<>();
    private final Set<Ending> repeated = new HashSet<>();
    private boolean sharing;
    private boolean hung;
    private Duration waited = Duration.ZERO;
    private int count;

    TrialRuns(Runner runner, Duration timeout) {
        this.runner = runner;
        this.timeout = timeout;
        sharing = runner.sharesProcess();
    }

    /** The first failure with each ending is repeated at once, so that a false one does not lead the trial astray. */
    Execution run(Input input, Stage stage) throws IOException, InterruptedException {
        Duration limit = limit(stage);
        Execution run = sharing || !runner.sharesProcess()
                ? runner.run(input, limit, stage)
                : runner.runInNewProcess(input, limit, stage);
        count++;
        byInput.put(key(input), run);
        if (run.wasStopped() && (hung || stage != Stage.SEARCHING)) {
            // A flood of output is stopped soon, but is costly to take in.
            Duration least = timeout.dividedBy(run.ending() == Ending.ENDLESS_ERRORS ? 1 : MOST_STOPS_A_TIMEOUT);
            waited = waited.plus(Collections.max(List.of(run.time(), least)));
        }
        hung |= run.wasStopped();
        if ((sharing && run.failed()) || (run.ending() == Ending.TIMED_OUT && limit.compareTo(timeout) < 0)) {
            inDoubt.add(run);
            if (sharing && repeated.add(run.ending())) {
                return repeat(run, stage);
            }
        }
        return run;
    }

    boolean isInDoubt(Execution run) {
        return inDoubt.contains(run);
    }

    /** Runs it again as a judge would. If that ends otherwise, every failure like it that is in doubt is forgotten. */
    Execution repeat(Execution doubted, Stage stage) throws IOException, InterruptedException {
        Execution again = runner.runInNewProcess(doubted.input(), timeout, stage);
        count++;
        inDoubt.remove(doubted);
        byInput.put(key(again.input()), again);
        if (again.ending() != doubted.ending() || !again.failed()) {
            sharing = false;
            forget(run -> run.ending() == doubted.ending());
        }
        return again;
    }

    /** Leaves out some of the failures that are in doubt. */
    void forget(Predicate<Execution> which) {
        byInput.values().removeIf(run -> inDoubt.contains(run) && which.test(run));
    }

    /** Where a hang is likely, a few times the slowest run that ended, so that it is cheap to find again. */
    private Duration limit(Stage stage) {
        if (stage == Stage.SEARCHING && !hung) {
            return timeout;
        }
        Duration enough = byInput.values().stream()
                .filter(run -> !run.wasStopped())
                .map(run -> SHORTEST_LIMIT.plus(run.time().multipliedBy(SLOWDOWN)))
                .max(Duration::compareTo)
                .orElse(timeout);
        return Collections.min(List.of(enough, timeout));
    }

    boolean tried(Input input) {
        return byInput.containsKey(key(input));
    }

    /** Whether fewer than so many runs have been made, and fewer than so many timeouts spent on hangs. */
    boolean isWithin(int runs, int timeouts) {
        return count < runs && waited.compareTo(timeout.multipliedBy(timeouts)) < 0;
    }

    int count() {
        return count;
    }

    /** One for each input, in the order in which they were first tried. */
    List<Execution> all() {
        return List.copyOf(byInput.values());
    }

    private static ByteBuffer key(Input input) {
        return ByteBuffer.wrap(input.inputBytes());
    }
}
