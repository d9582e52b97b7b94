package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.Execution.Ending;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a program on many inputs.
 *
 * @param failure the simplest run that fails in the way that teaches most; null if none did
 * @param diagnosis null unless the failure is a wrong answer
 * @param finished the runs that ended normally, right or wrong
 */
public record Trial(
        int runs, @Nullable Execution failure, @Nullable Diagnosis diagnosis, List<Execution> finished) {
    public static final int MAX_RUNS = 400;

    /** Runs the program on many inputs, then shrinks and diagnoses each way in which it fails. The seed fixes the inputs. */
    public static Trial of(Puzzle puzzle, long seed, Duration timeout, Runner runner)
            throws IOException, InterruptedException {
        TrialRuns runs = new TrialRuns(runner, timeout);
        ProgramDiagnosis diagnosis = new Investigation(puzzle, new Chance(seed), runs).finish();
        Execution failure = diagnosis.failures().isEmpty()
                ? null
                : diagnosis.failures().get(0).run();
        return new Trial(
                runs.count(),
                failure,
                failure != null && failure.ending() == Ending.FINISHED ? diagnosis.outputs() : null,
                runs.all().stream()
                        .filter(run -> run.ending() == Ending.FINISHED)
                        .toList());
    }

    /** Runs the program as {@link #of} does, and gives one run for each input, for a {@link ProgramDiagnosis}. */
    @Internal
    public static ProgramRuns record(Puzzle puzzle, long seed, Duration timeout, Runner runner)
            throws IOException, InterruptedException {
        return new Investigation(puzzle, new Chance(seed), new TrialRuns(runner, timeout))
                .finish()
                .runs();
    }

    public Report report() {
        if (failure == null) {
            return new Report(Verdict.CORRECT, null, List.of(), null);
        }
        String counterexample = failure.input().inputText();
        return diagnosis == null
                ? new Report(failure.verdict(), null, List.of(), counterexample)
                : diagnosis.report().withCounterexample(counterexample);
    }
}
