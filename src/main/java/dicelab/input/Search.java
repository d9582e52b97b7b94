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
    private final RowCursor rows;
    private final RowCursor ahead;
    private final Row row;
    private final List<FoundInput<T>> cases = new ArrayList<>();
    private final RowsAbove rowsAbove = new RowsAbove();
    private @Nullable RowsBelow<T> rowsBelow;
    private @Nullable Refusal strayAbove;
    private int failures;
    private boolean sawBareRow;

    Search(byte[] text, List<? extends Grammar<T>> grammars, @Nullable Grammar<T> expected) {
        this.text = text;
        this.grammars = grammars;
        this.expected = expected;
        rows = new RowCursor(text);
        ahead = new RowCursor(text);
        row = rows.row;
    }

    /** At least one input. */
    List<FoundInput<T>> run() throws Refusal {
        if (!rows.advance()) {
            throw Refusal.of("input.refusal.empty");
        }
        FileKind.refuseByFirstLine(text, row.from);
        do {
            if (row.count == 0 && row.hasWords()) {
                passWords();
            }
            if (!readsFromInsideWords() && row.count > 0) {
                readOrPassNumbers();
            }
        } while (cases.size() <= MOST_CASES && rows.advance());
        if (cases.isEmpty()) {
            throw rowsAbove.withoutInput(text);
        }
        if (strayAbove != null && cases.size() == 1) {
            throw strayAbove;
        }
        return cases;
    }

    private void passWords() {
        if (rowsBelow != null) {
            rowsBelow.passWords(row);
        } else {
            rowsAbove.passWords(row);
        }
    }

    /** The 5 of "input 5" is a count if that many dice follow, and otherwise part of a title. */
    private boolean readsFromInsideWords() throws Refusal {
        if (row.inputInWords == Row.NOWHERE) {
            return false;
        }
        int below = countJustBelow();
        ahead.moveTo(row.inputInWords, row.line);
        if (!ahead.advance() || ahead.row.count == 0 || !(ahead.row.isData() || below > 1)) {
            return false;
        }
        CandidateInput<T> attempt = new CandidateInput<>(ahead.row, grammars, expected);
        Refusal failure = attempt.failure();
        if (failure == null) {
            accept(attempt, ahead.row);
        } else if (isOneTooMany(attempt)) {
            throw failure;
        } else if (attempt.halfRead() != null && below < PastedNumbers.SHORTEST_INPUT) {
            rowsAbove.failed(failure, true);
        }
        return failure == null;
    }

    private void readOrPassNumbers() throws Refusal {
        int below = mayBeHeader() ? countBelow() : 0;
        boolean named = rows.startsNamedValues();
        boolean firstBare = row.isBare() && !sawBareRow;
        sawBareRow |= firstBare;
        Refusal failure = null;
        if (row.isData() || below > 1 || firstBare || named) {
            failure = attemptHere(named || isSurelyStart(below));
            if (failure == null) {
                return;
            }
        }
        if (rowsBelow != null) {
            rowsBelow.passNumbers(rows, failure);
        } else {
            rowsAbove.passNumbers(row);
        }
    }

    /** Accepts the input that starts at this row, or returns why none does. */
    private @Nullable Refusal attemptHere(boolean surelyStart) throws Refusal {
        CandidateInput<T> attempt = new CandidateInput<>(row, grammars, expected);
        Refusal failure = attempt.failure();
        if (failure == null) {
            accept(attempt, row);
            return null;
        }
        if (isOneTooMany(attempt) || isBrokenSecondInput(attempt)) {
            throw failure;
        }
        rowsAbove.failed(failure, surelyStart);
        if (cases.isEmpty() && attempt.usedUpText()) {
            throw rowsAbove.blamed();
        }
        return failure;
    }

    /** A number among words, above what may be a header, is likelier a title's. */
    private boolean isSurelyStart(int below) {
        return row.isData() || (below > 1 && (row.isBare() || !CandidateInput.isHeaderWidth(below, grammars)));
    }

    private boolean isOneTooMany(CandidateInput<T> failed) {
        failures += failed.halfRead() == null ? 1 : MOST_FAILURES / 2;
        return failures > MOST_FAILURES;
    }

    private boolean isBrokenSecondInput(CandidateInput<T> failed) {
        return !cases.isEmpty() && cases.get(0).grammar().equals(failed.halfRead());
    }

    private void accept(CandidateInput<T> attempt, Row header) throws Refusal {
        if (cases.isEmpty()) {
            strayAbove = rowsAbove.end(header);
        }
        FoundInput<T> found = attempt.found();
        cases.add(found);
        rowsBelow = new RowsBelow<>(found, attempt.ending());
        rows.moveTo(found.to(), found.nextLine());
    }

    /** Whether a row that is not plainly data may be a header, or one with a slip. The 6 of "Example: 6" is the title's. */
    private boolean mayBeHeader() throws Refusal {
        if (row.isData()) {
            return false;
        }
        Heading heading = row.heading();
        boolean few = row.count > 1 && row.count < Row.SURELY_DATA - 1 && !row.isFlawed();
        return heading != Heading.EXAMPLE && heading != Heading.OUTPUT && (!few || fewMayBeHeader());
    }

    /**
     * A few numbers beside words are a title's or a date's if an input above has no words, or if one starts below them
     * and none at them. The first row of a narrow board can pass for a header.
     */
    private boolean fewMayBeHeader() throws Refusal {
        return CandidateInput.isHeaderWidth(row.count, grammars)
                && (cases.isEmpty() || !cases.get(0).plain())
                && countBelow() > 0
                && (!startsInput(ahead.row) || startsInput(row));
    }

    private boolean startsInput(Row first) throws Refusal {
        return new CandidateInput<>(first, grammars, expected).failure() == null;
    }

    /** How many numbers the next row that has any has, if it is data or a good try at it. */
    private int countBelow() {
        ahead.moveTo(rows.position(), rows.nextLine());
        return ahead.advanceToNumbers() && ahead.row.isData() ? ahead.row.count : 0;
    }

    /** The same, but not past more words that may start an input, which keeps a run of those linear. */
    private int countJustBelow() {
        ahead.moveTo(rows.position(), rows.nextLine());
        boolean more = ahead.advance();
        while (more && ahead.row.count == 0 && ahead.row.inputInWords == Row.NOWHERE) {
            more = ahead.advance();
        }
        return more && ahead.row.isData() ? ahead.row.count : 0;
    }
}
