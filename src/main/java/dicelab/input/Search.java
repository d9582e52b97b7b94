package dicelab.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the inputs in a text, and refuses it if any other numbers in it could be a part of one. */
final class Search<T> {
    /** The search stops after this many inputs. */
    static final int MOST_CASES = 20;

    /** Trying only so many false starts keeps the search linear. One that read far counts for half of them. */
    private static final int MOST_FAILURES = 200;

    private final byte[] text;
    private final List<? extends Grammar<T>> grammars;
    private final @Nullable Grammar<T> expected;
    private final Rows rows;
    private final Rows ahead;
    private final Row row;
    private final List<Case<T>> cases = new ArrayList<>();
    private final Preamble preamble = new Preamble();
    private @Nullable Sequel<T> sequel;
    private @Nullable Refusal strayAbove;
    private int failures;
    private boolean sawBareRow;

    Search(byte[] text, List<? extends Grammar<T>> grammars, @Nullable Grammar<T> expected) {
        this.text = text;
        this.grammars = grammars;
        this.expected = expected;
        rows = new Rows(text);
        ahead = new Rows(text);
        row = rows.row;
    }

    /** At least one input. */
    List<Case<T>> run() throws Refusal {
        if (!rows.advance()) {
            throw Paste.empty();
        }
        FileKind.refuseByFirstLine(text, row.from);
        do {
            if (row.count > 0) {
                numbers();
            } else if (row.hasWords() && sequel != null) {
                sequel.passWords(row);
            } else if (row.hasWords()) {
                preamble.passWords(row);
            }
        } while (cases.size() <= MOST_CASES && rows.advance());
        if (cases.isEmpty()) {
            throw preamble.withoutInput(text);
        }
        if (strayAbove != null && cases.size() == 1) {
            throw strayAbove;
        }
        return cases;
    }

    private void numbers() throws Refusal {
        int below = mayBeHeader() ? countBelow() : 0;
        boolean firstBare = row.isBare() && !sawBareRow;
        sawBareRow |= firstBare;
        Refusal failure = null;
        if (row.isData() || below > 1 || firstBare) {
            Attempt<T> attempt = new Attempt<>(row, grammars, expected);
            failure = attempt.failure();
            if (failure == null) {
                accept(attempt);
                return;
            }
            if (endsSearch(attempt)) {
                throw failure;
            }
            preamble.failed(failure, row.isData() || (below > 1 && (row.isBare() || !isHeaderWidth(below))));
        }
        if (sequel != null) {
            sequel.passNumbers(rows, failure);
        } else {
            preamble.passNumbers(row);
        }
    }

    /** A second input that is broken is refused like a first. */
    private boolean endsSearch(Attempt<T> failed) {
        Grammar<T> begun = failed.begun();
        failures += begun == null ? 1 : MOST_FAILURES / 2;
        return failures > MOST_FAILURES
                || (!cases.isEmpty() && cases.get(0).grammar().equals(begun));
    }

    private void accept(Attempt<T> attempt) throws Refusal {
        if (cases.isEmpty()) {
            strayAbove = preamble.end(row);
        }
        Case<T> found = attempt.found();
        cases.add(found);
        sequel = new Sequel<>(found, attempt.ending());
        rows.moveTo(found.to(), found.nextLine());
    }

    /** Whether a row that is not plainly data may be a header, or one with a slip. The 6 of "Example: 6" is the title's. */
    private boolean mayBeHeader() {
        if (row.isData() || (row.count > 1 && row.count < Row.MANY - 1 && !row.isFlawed())) {
            return false;
        }
        Heading heading = row.heading();
        return heading == Heading.NONE || heading == Heading.INPUT;
    }

    /** How many numbers the next row that has any has, if it is data or a good try at it. */
    private int countBelow() {
        ahead.moveTo(rows.position(), rows.nextLine());
        return ahead.advanceToNumbers() && ahead.row.isData() ? ahead.row.count : 0;
    }

    private boolean isHeaderWidth(int count) {
        for (Grammar<T> grammar : grammars) {
            if (grammar.headerWidth() == count) {
                return true;
            }
        }
        return false;
    }
}
