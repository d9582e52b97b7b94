package dicelab.input;

import dicelab.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A paste in UTF-8, so that it is decoded once, however many grammars it is then tried with. */
@Internal
public final class DecodedText {
    private final byte[] utf8;

    /** Refuses a file that is not text, as what it is. */
    public DecodedText(byte[] bytes) throws Refusal {
        utf8 = Decoder.utf8(bytes);
    }

    /** As {@link Paste#read}. */
    public <T> Paste<T> read(List<? extends Grammar<T>> grammars, @Nullable Grammar<T> expected, int firstLine)
            throws Refusal {
        if (expected == null) {
            return Paste.find(utf8, grammars, null, firstLine);
        }
        try {
            return Paste.find(expected.spelledOut(utf8), grammars, expected, firstLine);
        } catch (Refusal refusal) {
            // Rows that are numbers already were no drawing: the points of "0.0 1.0" are not cells.
            if (Grids.hasRows(utf8, expected)) {
                return Paste.find(utf8, grammars, expected, firstLine);
            }
            throw refusal;
        }
    }

    /** Whether it has the look of this grammar's grid, even if it is broken or drawn. */
    public boolean resemblesGrid(Grammar<?> grammar) {
        try {
            return Grids.resembles(utf8, grammar) || Grids.resembles(grammar.spelledOut(utf8), grammar);
        } catch (Refusal notItsNotation) {
            return false;
        }
    }
}
