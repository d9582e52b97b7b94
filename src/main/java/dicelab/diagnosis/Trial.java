package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.Runner.Stage;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a program on many inputs.
 *
 * @param failure the simplest run that failed; null if none did
 * @param diagnosis null unless the failure is a wrong answer
 * @param finished the runs that ended normally, right or wrong
 */
public record Trial(
        int runs, @Nullable Execution failure, @Nullable Diagnosis diagnosis, List<Execution> finished) {
    public static final int MAX_RUNS = 400;

    /** A mistake can fit one small output by chance, but hardly these as well. */
    private static final int CROSS_CHECKS = 8;

    /** Runs the program until it fails, then shrinks that failure and diagnoses it. The seed fixes the inputs. */
    public static Trial of(Puzzle puzzle, long seed, Duration timeout, Runner runner)
            throws IOException, InterruptedException {
        Chance chance = new Chance(seed);
        TrialRuns runs = new TrialRuns(runner, timeout);
        for (Iterator<Input> plan = TrialInputs.of(puzzle, chance); plan.hasNext(); ) {
            Input input = plan.next();
            Execution run = runs.tried(input) ? null : runs.run(input, Stage.SEARCHING);
            if (run != null && run.failed()) {
                return investigate(puzzle, chance, runs, run);
            }
        }
        return new Trial(runs.count(), null, null, runs.finished());
    }

    /** Runs the program as {@link #of} does, and gives every run, for a {@link ProgramDiagnosis}. */
    @Internal
    public static ProgramRuns record(Puzzle puzzle, long seed, Duration timeout, Runner runner)
            throws IOException, InterruptedException {
        List<Execution> all = new ArrayList<>();
        of(puzzle, seed, timeout, (input, limit, stage) -> {
            Execution run = runner.run(input, limit, stage);
            all.add(run.failed() && runner.sharesProcess() ? runner.runInNewProcess(input, limit, stage) : run);
            return all.get(all.size() - 1);
        });
        return ProgramRuns.of(all);
    }

    private static Trial investigate(Puzzle puzzle, Chance chance, TrialRuns runs, Execution first)
            throws IOException, InterruptedException {
        List<Input> checks = new ArrayList<>(TrialInputs.checkup(puzzle));
        checks.addAll(TrialInputs.draw(puzzle.generator(), chance, Size.MEDIUM, CROSS_CHECKS));
        Execution failure = new Shrinker(puzzle.generator(), chance, runs, checks.size(), first).shrink();

        if (failure.ending() == Ending.TIMED_OUT && !failure.equals(first)) {
            // It was shrunk under a shorter limit, which a program that is merely slow may have passed too.
            Execution again = runs.run(failure.input(), Stage.SHRINKING);
            failure = again.ending() == Ending.TIMED_OUT ? again : first;
        }
        if (failure.ending() != Ending.FINISHED) {
            return new Trial(runs.count(), failure, null, runs.finished());
        }
        for (Input check : checks) {
            if (runs.mayProbe(0) && !runs.tried(check)) {
                runs.probe(check, Stage.DIAGNOSING);
            }
        }
        return new Trial(runs.count(), failure, diagnose(puzzle, failure, runs.finished()), runs.finished());
    }

    private static Diagnosis diagnose(Puzzle puzzle, Execution failure, List<Execution> finished) {
        List<Attempt> attempts = new ArrayList<>(List.of(failure.attempt()));
        finished.stream().filter(run -> !run.equals(failure)).forEach(run -> attempts.add(run.attempt()));
        return Diagnosis.of(puzzle, attempts);
    }

    public Report report() {
        if (failure == null) {
            return new Report(Verdict.CORRECT, null, List.of(), null);
        }
        String counterexample = new String(failure.input().inputBytes(), StandardCharsets.UTF_8);
        return diagnosis == null
                ? new Report(failure.verdict(), null, List.of(), counterexample)
                : diagnosis.report().withCounterexample(counterexample);
    }
}
