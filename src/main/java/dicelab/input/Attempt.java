package dicelab.input;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A try, with each grammar, at reading an input that starts at one row. */
final class Attempt<T> {
    private static final int NUMBERED_ROWS = 5;

    private @Nullable Case<T> found;
    private @Nullable Ending ending;
    private @Nullable Refusal failure;
    private int failureRank = -1;
    private @Nullable Grammar<T> begun;

    Attempt(Row start, List<? extends Grammar<T>> grammars, @Nullable Grammar<T> expected) throws Refusal {
        if (expected != null) {
            read(start, expected, true);
        }
        for (Grammar<T> grammar : grammars) {
            // A header of its own settles the puzzle. A row of everything can fit both, and then the user must say.
            boolean settled =
                    found != null && (expected != null || found.grammar().headerWidth() == start.count);
            if (!grammar.equals(expected) && !settled) {
                read(start, grammar, expected == null);
            }
        }
        if (found == null
                && expected == null
                && failureRank == 0
                && !start.isFlawed()
                && start.count < Numbers.FEWEST) {
            failure = start.numbers().refusal("input.refusal.neither", start.count);
        }
        if (found == null && isNumbered(start, grammars)) {
            int end = start.numbersFrom + Integer.toString(start.first).length();
            failure = new Place(start.text, start.line, start.numbersFrom, end).refusal("input.refusal.gutter");
        }
    }

    /** Why no input starts here, or null if one does. */
    @Nullable
    Refusal failure() {
        return found == null ? failure : null;
    }

    /** The grammar that read a good header and more before it failed, if one did. */
    @Nullable
    Grammar<T> begun() {
        return begun;
    }

    Case<T> found() {
        return Objects.requireNonNull(found);
    }

    Ending ending() {
        return Objects.requireNonNull(ending);
    }

    private void read(Row start, Grammar<T> grammar, boolean wanted) throws Refusal {
        Rows rows = new Rows(start.text, start.from, start.line);
        rows.advance();
        Numbers numbers = new Numbers(rows);
        T input;
        try {
            input = numbers.readAll(grammar);
        } catch (Refusal refusal) {
            boolean ownHeader = start.count == grammar.headerWidth();
            int rank = numbers.taken() + (ownHeader ? Numbers.FEWEST : 0);
            begun = ownHeader && numbers.taken() >= Numbers.FEWEST ? grammar : begun;
            if (wanted && rank > failureRank) {
                failure = refusal;
                failureRank = rank;
            }
            return;
        }
        if (found != null) {
            throw start.numbers().refusal("input.refusal.either");
        }
        found = new Case<>(
                grammar, input, start.numbers(), start.from, rows.position(), rows.nextLine(), numbers.isPlain());
        ending = numbers.ending();
    }

    /** Whether a header is one number too long because the lines were copied with their numbers. */
    private boolean isNumbered(Row start, List<? extends Grammar<T>> grammars) {
        boolean numbered = false;
        for (Grammar<T> grammar : grammars) {
            numbered |= start.count == grammar.headerWidth() + 1 && !start.isFlawed();
        }
        Rows rows = new Rows(start.text, start.from, start.line);
        int checked = 0;
        for (; numbered && checked < NUMBERED_ROWS && rows.advanceToNumbers(); checked++) {
            numbered = rows.row.first - start.first == rows.row.line - start.line;
        }
        return numbered && checked > 2;
    }
}
