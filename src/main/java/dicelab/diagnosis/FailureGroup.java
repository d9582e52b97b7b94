package dicelab.diagnosis;

import dicelab.diagnosis.MeasuredRun.Symptom;
import dicelab.diagnosis.output.FormFault;
import dicelab.puzzle.Mistake;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * The runs that fail in one way.
 *
 * @param includes whether a run, perhaps a new one, fails this way
 * @param when true of every one of them
 * @param settled whether chance is ruled out as the reason for that
 */
record FailureGroup(
        Symptom symptom,
        Predicate<MeasuredRun> includes,
        List<MeasuredRun> runs,
        List<Condition> when,
        boolean settled,
        List<Mistake> mistakes) {

    MeasuredRun smallest() {
        return Collections.min(runs, MeasuredRun.SMALLEST_FIRST);
    }

    /** Whether it is only a matter of how the answer is written. */
    boolean isOfForm() {
        return symptom.cause() != null
                && runs.stream()
                        .allMatch(run ->
                                run.finished() && run.comparison().orElseThrow().hasAnswer())
                && !symptom.cause().equals(FormFault.CUT_SHORT.id());
    }
}
