package dicelab.diagnosis;

import dicelab.diagnosis.MeasuredRun.Symptom;
import dicelab.diagnosis.output.FormFault;
import dicelab.puzzle.Mistake;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The runs that fail in one way.
 *
 * @param includes whether a run, perhaps a new one, fails this way
 * @param when true of every one of them
 * @param candidates where nothing sets them apart yet, the conditions that further runs could bear out
 */
record FailureGroup(
        Symptom symptom,
        Predicate<MeasuredRun> includes,
        List<MeasuredRun> runs,
        List<Condition> when,
        Support support,
        List<Condition> candidates,
        List<Mistake> mistakes) {

    /** What the conditions are worth. */
    enum Support {
        /** They may be true of these runs by chance, or there are none. */
        TOO_FEW_RUNS,

        /** Nearly any bug needs them to show. */
        ANY_BUG,
        THIS_BUG
    }

    /** Whether its conditions set it apart. */
    boolean settled() {
        return support == Support.THIS_BUG;
    }

    /** One bug, such as rows mixed up with columns, may crash on some inputs of a kind and be wrong on others. */
    boolean mayShareBugWith(FailureGroup other) {
        return settled()
                && Set.copyOf(when).equals(Set.copyOf(other.when))
                && !isOfForm()
                && !other.isOfForm()
                && (mistakes.isEmpty() || other.mistakes.isEmpty() || mistakes.equals(other.mistakes));
    }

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
