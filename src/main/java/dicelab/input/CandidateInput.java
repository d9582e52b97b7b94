package dicelab.input;

import dicelab.text.Message;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A try, with each grammar, at reading an input that starts at one row. */
final class CandidateInput<T> {
    static final String NO_KIND_STARTS = "input.refusal.neither";

    private static final int NUMBERED_ROWS = 5;

    private @Nullable FoundInput<T> found;
    private @Nullable Ending ending;
    private @Nullable Refusal failure;

    /** How far the grammar that is blamed got. A header of the right shape counts as much as a short input. */
    private int failureRank = -1;

    private @Nullable Grammar<T> halfRead;
    private boolean usedUpText;

    /** Only the expected grammar is blamed for a failure, or if there is none, the one that read furthest. */
    CandidateInput(Row start, List<? extends Grammar<T>> grammars, @Nullable Grammar<T> expected) throws Refusal {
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
                && start.count < PastedNumbers.SHORTEST_INPUT) {
            blameFirstLine(start, grammars);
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
    Grammar<T> halfRead() {
        return halfRead;
    }

    /** Whether that half-read input ran to the end of the text, which leaves nothing to search. */
    boolean usedUpText() {
        return usedUpText;
    }

    FoundInput<T> found() {
        return Objects.requireNonNull(found);
    }

    Ending ending() {
        return Objects.requireNonNull(ending);
    }

    static boolean isHeaderWidth(int count, List<? extends Grammar<?>> grammars) {
        for (Grammar<?> grammar : grammars) {
            if (count > 0 && grammar.headerWidth() == count) {
                return true;
            }
        }
        return false;
    }

    /** No grammar got anywhere, so the refusal lists the first lines of them all. */
    private void blameFirstLine(Row start, List<? extends Grammar<T>> grammars) {
        List<Message> lines = grammars.stream()
                .flatMap(grammar -> grammar.recognisedBy().stream())
                .toList();
        Optional<Place> letter = StrayLetters.above(start).filter(any -> isHeaderWidth(1, grammars));
        if (letter.isPresent()) {
            failure = StrayLetters.refusal(letter.get());
        } else if (!lines.isEmpty()) {
            int last = lines.size() - 1;
            Message any =
                    last == 0 ? lines.get(0) : Message.of("input.refusal.or", lines.subList(0, last), lines.get(last));
            failure = start.numbers().refusal(NO_KIND_STARTS, start.count, any);
        }
    }

    private void read(Row start, Grammar<T> grammar, boolean blamed) throws Refusal {
        RowCursor rows = RowCursor.on(start);
        PastedNumbers numbers = new PastedNumbers(rows);
        T input;
        try {
            input = numbers.readAll(grammar);
        } catch (Refusal refusal) {
            boolean ownHeader = numbers.hasOwnHeader();
            int rank = numbers.taken() + (ownHeader ? PastedNumbers.SHORTEST_INPUT : 0);
            halfRead = ownHeader && numbers.taken() >= PastedNumbers.SHORTEST_INPUT ? grammar : halfRead;
            usedUpText |= blamed && grammar.equals(halfRead) && rows.position() >= start.text.length;
            if (blamed && rank > failureRank) {
                refusal.noteHalfRead(grammar.equals(halfRead) ? grammar : null);
                failure = refusal;
                failureRank = rank;
            }
            return;
        }
        if (found != null) {
            throw start.numbers().refusal("input.refusal.either");
        }
        found = new FoundInput<>(
                grammar, input, start.numbers(), start.from, rows.position(), rows.nextLine(), numbers.isPlain());
        ending = numbers.ending();
    }

    /** Whether a header is one number too long because the lines were copied with their numbers. */
    private boolean isNumbered(Row start, List<? extends Grammar<T>> grammars) {
        boolean numbered = isHeaderWidth(start.count - 1, grammars) && !start.isFlawed();
        RowCursor rows = new RowCursor(start.text, start.from, start.line);
        int checked = 0;
        for (; numbered && checked < NUMBERED_ROWS && rows.advanceToNumbers(); checked++) {
            numbered = rows.row.first - start.first == rows.row.line - start.line;
        }
        return numbered && checked > 2;
    }
}
