package dicelab.puzzle;

import dicelab.Internal;
import dicelab.text.Message;
import java.util.List;

/** A solution that follows one timeline, and whose output is a few words or numbers of any size. */
@Internal
public class TokenSolution implements Solution {
    private final Input input;
    private final Message summary;
    private final List<String> tokens;
    private final Message note;
    private final Trace trace;
    private final long bytes;

    /** The {@code tokens} are all of the output, and the {@code note} says what they are. */
    public TokenSolution(Input input, Message summary, List<String> tokens, Message note, Trace trace, long bytes) {
        this.input = input;
        this.summary = summary;
        this.tokens = tokens;
        this.note = note;
        this.trace = trace;
        this.bytes = bytes;
    }

    @Override
    public final Input input() {
        return input;
    }

    @Override
    public final Message summary() {
        return summary;
    }

    @Override
    public final Answer answer() {
        return new Answer(List.of(), tokens.size(), note);
    }

    @Override
    public final List<String> firstTokens() {
        return tokens;
    }

    @Override
    public final Trace trace() {
        return trace;
    }

    @Override
    public final long bytes() {
        return bytes;
    }
}
