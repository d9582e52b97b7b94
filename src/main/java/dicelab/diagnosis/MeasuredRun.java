package dicelab.diagnosis;

import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.output.Crash;
import dicelab.diagnosis.output.CrashCause;
import dicelab.diagnosis.output.FormFault;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One run, with how it failed and the features of its input. These are worked out only if they are asked for. */
final class MeasuredRun {
    static final Comparator<MeasuredRun> SMALLEST_FIRST = Comparator.<MeasuredRun>comparingInt(
                    each -> each.input().size())
            .thenComparingInt(each -> each.input().inputBytes().length);

    /**
     * How a run fails, as far as that run alone can tell.
     *
     * @param cause null for a wrong answer in good form, and for a timeout
     * @param line where a crash is; null too where that is a matter of chance
     */
    record Symptom(
            Verdict kind, @Nullable String cause, @Nullable Integer line) {
        static final Symptom WRONG_ANSWER = new Symptom(Verdict.WRONG, null, null);
    }

    private final Execution run;
    private final @Nullable Comparison comparison;
    private final InputFeatures features;
    private final boolean planned;
    private final Optional<Crash> crash;
    private final List<Symptom> symptoms = new ArrayList<>();
    private @Nullable Map<String, Integer> values;
    private @Nullable Map<String, Integer> valuesSoFar;
    private int exposure = -1;

    /**
     * Reads a run in the light of all the program's outputs.
     *
     * @param comparison null unless the run finished
     * @param planned whether its input was chosen before any run was seen
     */
    MeasuredRun(Execution run, @Nullable Comparison comparison, Diagnosis outputs, StudentFile file, boolean planned) {
        this.run = run;
        this.comparison = comparison;
        this.planned = planned;
        features = TrialInputs.features(outputs.puzzle());
        crash = crashOf(run, comparison);
        if (crash.isPresent()) {
            CrashCause cause = crash.get().cause();
            Optional<Integer> line = crash.get().frameIn(file.name()).map(Crash.Frame::line);
            boolean anywhere = cause == CrashCause.RECURSION_TOO_DEEP || cause == CrashCause.OUT_OF_MEMORY;
            symptoms.add(new Symptom(run.verdict(), cause.id(), anywhere ? null : line.orElse(null)));
        } else if (comparison == null) {
            String cause = run.ending() == Ending.ENDLESS_OUTPUT ? "endless-output" : "endless-errors";
            symptoms.add(new Symptom(run.verdict(), run.ending() == Ending.TIMED_OUT ? null : cause, null));
        } else if (!comparison.isRight()) {
            if (outputs.hasWrongToken(comparison)) {
                symptoms.add(Symptom.WRONG_ANSWER);
            }
            outputs.faultOf(comparison)
                    .map(FormFault::id)
                    .ifPresent(fault -> symptoms.add(new Symptom(Verdict.WRONG, fault, null)));
        }
    }

    /** A program still ends with status 0 if it catches its error, or if that was in another thread. */
    private static Optional<Crash> crashOf(Execution run, @Nullable Comparison comparison) {
        if (run.ending() == Ending.CRASHED) {
            return Optional.of(Crash.of(run.errors(), run.status()));
        }
        if (comparison == null || comparison.isRight()) {
            return Optional.empty();
        }
        return comparison.answer().crashed()
                ? Crash.in(comparison.text().printed())
                : Crash.in(run.errors()).filter(logged -> !logged.frames().isEmpty() && comparison.surplus() < 0);
    }

    Execution run() {
        return run;
    }

    Input input() {
        return run.input();
    }

    Optional<Comparison> comparison() {
        return Optional.ofNullable(comparison);
    }

    Optional<Crash> crash() {
        return crash;
    }

    /** Empty if it is right. A wrong answer in a wrong form has two. */
    List<Symptom> symptoms() {
        return symptoms;
    }

    boolean isPlanned() {
        return planned;
    }

    /** Whether it came to its end, so that nothing can have hidden a crash or a hang. */
    boolean finished() {
        return comparison != null && crash.isEmpty();
    }

    /** Whether it has too many lines or too few. */
    boolean miscounts() {
        return comparison != null && comparison.surplus() != 0;
    }

    Map<String, Integer> values() {
        if (values == null) {
            values = features.measure(input());
        }
        return values;
    }

    int value(String feature) {
        return values().getOrDefault(feature, 0);
    }

    /**
     * The features of the steps up to the first wrong line: what happens only later cannot be its cause. It can be the
     * cause of a wrong number of lines.
     */
    Map<String, Integer> valuesSoFar() {
        if (valuesSoFar == null) {
            OptionalInt step = comparison != null && crash.isEmpty() && !miscounts()
                    ? comparison.stepOf(comparison.partingLine())
                    : OptionalInt.empty();
            valuesSoFar = step.isPresent() ? features.measure(features.firstSteps(input(), step.getAsInt())) : values();
        }
        return valuesSoFar;
    }

    int exposure() {
        if (exposure < 0) {
            exposure = features.exposure(input());
        }
        return exposure;
    }
}
