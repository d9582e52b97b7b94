package dicelab.input;

import dicelab.Internal;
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
    private transient @Nullable Place place;
    private transient @Nullable Grammar<?> halfRead;

    /** Where the fault is in a text box: a line from 1, then a start from 0 and a length, both in UTF-16 units. */
    @Internal
    public record Selection(int line, int column, int length) {}

    Refusal(Message problem, Message mend, Place place) {
        this(problem, mend, place.quote(), null, List.of());
        this.place = place;
    }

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

    /** One that has no place. Its mend is the message {@code key.mend}, which gets the same arguments. */
    @Internal
    public static Refusal of(String key, Object... arguments) {
        return new Refusal(Message.of(key, arguments), Message.of(key + ".mend", arguments));
    }

    /** The same problem, with the offer to read the paste as another puzzle's. */
    @Internal
    public Refusal offering(String puzzle, Message newMend) {
        Refusal offer = new Refusal(problem, newMend, quote, puzzle, caseLines);
        offer.place = place;
        return offer;
    }

    /** Whether it is only that the first line starts none of the kinds of input that were tried. */
    @Internal
    public boolean isOfFirstLine() {
        return problem.key().equals(CandidateInput.NO_KIND_STARTS);
    }

    /** The grammar that gave it after reading a good header and more, if one did. */
    @Internal
    public @Nullable Grammar<?> halfRead() {
        return halfRead;
    }

    void noteHalfRead(@Nullable Grammar<?> grammar) {
        halfRead = grammar;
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

    /** Null if the fault has no one place. */
    @Internal
    public @Nullable Selection selection() {
        if (place != null) {
            return place.selection();
        }
        return quote == null ? null : new Selection(quote.line(), 0, 0);
    }

    /** The id of the puzzle that the paste is, or may be, meant for, if it was not sent to that one. */
    public @Nullable String otherPuzzle() {
        return otherPuzzle;
    }

    /** Where each input starts, if the paste holds several. */
    public List<Integer> caseLines() {
        return caseLines;
    }
}
