package dicelab.input;

import dicelab.text.Message;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges the rows before the first input: a title or a date may be passed over, but what is left of an input not. */
final class RowsAbove {
    /** A number this large, alone on its line, is a problem's number or a year, and no face or cell. */
    private static final int TITLE_NUMBER = 1_000;

    /** No post has more rows with numbers above its input, so the search ends there. */
    private static final int MOST_ROWS = 10_000;

    private int rowsWithNumbers;
    private @Nullable Refusal failure;

    /** Whether that failure's row was surely meant to start an input. */
    private boolean failureIsFirm;

    private int strayNumbers;
    private boolean sawBareData;

    /** The last number that was alone on its row, unless a heading came after it. */
    private int lone = Row.NOWHERE;

    private @Nullable Place lonePlace;
    private boolean loneIsMarked;
    private boolean loneIsJustAbove;

    /** Whether the lone numbers count up from 1, as line numbers do when a code block is copied with them. */
    private boolean inGutter;

    /** A heading such as "Sample input" shows that a few numbers above it belonged to the statement. */
    void passWords(Row row) {
        loneIsJustAbove = false;
        boolean afterNumbers = strayNumbers > 0 || failureIsFirm || lone != Row.NOWHERE;
        if (afterNumbers && row.shortHeading().announcesInput()) {
            strayNumbers = 0;
            failureIsFirm = false;
            lone = Row.NOWHERE;
        }
    }

    /** Keeps the reason why no input starts at a row. The first row that was surely meant to start one is blamed. */
    void failed(Refusal refusal, boolean firm) {
        if (!failureIsFirm) {
            failure = refusal;
            failureIsFirm = firm;
        }
    }

    void passNumbers(Row row) throws Refusal {
        keepIfLone(row);
        if (row.isData()) {
            strayNumbers += row.count;
            sawBareData |= !row.hasWords() && !row.marked;
        }
        rowsWithNumbers += inGutter && row.first > 1 ? 0 : 1;
        if (strayNumbers >= PastedNumbers.SHORTEST_INPUT || rowsWithNumbers > MOST_ROWS) {
            throw withoutInput(row.text);
        }
    }

    private void keepIfLone(Row row) {
        loneIsJustAbove = row.count == 1 && row.isBare();
        inGutter = loneIsJustAbove && (row.first == 1 || (inGutter && row.first == lone + 1));
        if (row.count == 1 && !row.isFlawed() && row.heading() != Heading.EXAMPLE) {
            lone = row.first;
            lonePlace = row.numbers();
            loneIsMarked = row.marked;
        }
    }

    /**
     * Ends at the header of a good input.
     *
     * @return a refusal if a number stands above it that may be part of it, or else null
     */
    @Nullable
    Refusal end(Row header) throws Refusal {
        if (strayNumbers > 0) {
            throw withoutInput(header.text);
        }
        boolean title = lone >= TITLE_NUMBER || (loneIsMarked && !header.marked);
        // Then it may be the true count, and the header what is left of the first record.
        boolean countsHeader = header.count == 1 && lone == header.first + 1;
        if (isNumberedRecord(header, title)) {
            throw withoutInput(header.text);
        }
        if (lonePlace == null || inGutter || !(countsHeader || (loneIsJustAbove && !title))) {
            return null;
        }
        return lonePlace.refusal("input.refusal.before", header.line);
    }

    /** What looks like a whole input on one row may be the first record promised, with its own number in front. */
    private boolean isNumberedRecord(Row header, boolean underTitle) {
        return header.count == PastedNumbers.SHORTEST_INPUT
                && (lone == 1 || (lone > 1 && !underTitle && failureIsFirm));
    }

    /** The failure that was kept. */
    Refusal blamed() {
        return Objects.requireNonNull(failure);
    }

    /** Why the text has no input that can be read. */
    Refusal withoutInput(byte[] text) {
        if (!sawBareData && FileKind.isSource(text)) {
            return FileKind.refusal("source");
        }
        return failure != null ? failure : wordsOnly(text);
    }

    /** For a text that is not empty, but has no row that could start an input. */
    private static Refusal wordsOnly(byte[] text) {
        RowCursor rows = new RowCursor(text);
        Row row = rows.row;
        while (rows.advance()) {
            if (row.saysAnything()) {
                Place place = row.count > 0 ? row.numbers() : row.words();
                return place.refusal("input.refusal.none");
            }
        }
        return new Refusal(Message.of("input.refusal.symbols"), Message.of("input.refusal.empty.mend"));
    }
}
