package dicelab.input;

import dicelab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a paste cannot be read without guessing, and what would mend it. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Message problem;
    private final transient Message mend;
    private final transient @Nullable Quote quote;
    private final @Nullable String otherPuzzle;
    private final transient List<Integer> caseLines;

    public Refusal(Message problem, Message mend) {
        this(problem, mend, null, null, List.of());
    }

    public Refusal(
            Message problem,
            Message mend,
            @Nullable Quote quote,
            @Nullable String otherPuzzle,
            List<Integer> caseLines) {
        super(problem.key(), null, false, false);
        this.problem = problem;
        this.mend = mend;
        this.quote = quote;
        this.otherPuzzle = otherPuzzle;
        this.caseLines = List.copyOf(caseLines);
    }

    /** The line, what was expected and what was found. */
    public Message problem() {
        return problem;
    }

    public Message mend() {
        return mend;
    }

    public @Nullable Quote quote() {
        return quote;
    }

    /** The id of the puzzle that the paste is a good input for, if it was sent to another. */
    public @Nullable String otherPuzzle() {
        return otherPuzzle;
    }

    /** Where each input starts, if the paste holds several. */
    public List<Integer> caseLines() {
        return caseLines;
    }
}
