package dicelab.diagnosis;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dicelab.Internal;
import dicelab.puzzle.Mistake;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A diagnosis for scripts: the keys of a {@link Report}, and then these.
 *
 * @param confidence {@code confirmed} or {@code tentative}; null with no explanation
 * @param failures the most useful first
 * @param firstWrongState with {@code dbg} lines in the output, the first step whose state is wrong
 */
@Internal
public record ProgramReport(
        @JsonUnwrapped Report summary,
        @Nullable String confidence,
        List<Entry> failures,
        @Nullable Integer firstWrongState) {

    /** A {@link ProgramFailure} without its words. */
    public record Entry(
            Verdict kind,
            String input,
            List<String> when,
            @Nullable String cause,
            @Nullable Integer line,
            List<String> mistakes) {

        static Entry of(ProgramFailure failure) {
            return new Entry(
                    failure.kind(),
                    failure.run().input().inputText(),
                    failure.when(),
                    failure.cause(),
                    failure.line(),
                    failure.mistakes().stream().map(Mistake::id).sorted().toList());
        }
    }

    /** As {@code test} gives it, with the first failure's input as the counterexample. */
    public ProgramReport withCounterexample() {
        return failures.isEmpty()
                ? this
                : new ProgramReport(
                        summary.withCounterexample(failures.get(0).input()), confidence, failures, firstWrongState);
    }

    /** One line, with no line end. */
    public String json() {
        return Report.json(this);
    }
}
