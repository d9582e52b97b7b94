package dicelab.input;

import org.jspecify.annotations.Nullable;

/** Judges the rows before the first input: a title or a date may be passed over, but what is left of an input not. */
final class Preamble {
    /** A number this large, alone on its line, is a problem's number or a year, and no face or cell. */
    private static final int TITLE_NUMBER = 1_000;

    private @Nullable Refusal failure;
    private boolean failureIsFirm;
    private int strayNumbers;
    private boolean sawBareData;

    /** The last number that was alone on its row, unless a heading came after it. */
    private int lone = Row.NOWHERE;

    private int loneLine;
    private int loneFrom;
    private int loneTo;
    private boolean loneIsMarked;
    private boolean loneIsJustAbove;

    /** Whether the lone numbers count up from 1, as line numbers do when a code block is copied with them. */
    private boolean inGutter;

    /** A heading such as "Sample input" shows that a few numbers above it belonged to the statement. */
    void passWords(Row row) {
        loneIsJustAbove = false;
        if (strayNumbers > 0 || failureIsFirm || lone != Row.NOWHERE) {
            Heading heading = row.shortHeading();
            if (heading == Heading.INPUT || heading == Heading.EXAMPLE) {
                strayNumbers = 0;
                failureIsFirm = false;
                lone = Row.NOWHERE;
            }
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
        loneIsJustAbove = row.count == 1 && row.isBare();
        inGutter = loneIsJustAbove && (row.first == 1 || (inGutter && row.first == lone + 1));
        if (row.count == 1 && !row.isFlawed() && row.heading() != Heading.EXAMPLE) {
            lone = row.first;
            loneLine = row.line;
            loneFrom = row.numbersFrom;
            loneTo = row.numbersTo;
            loneIsMarked = row.marked;
        }
        if (row.isData()) {
            strayNumbers += row.count;
            sawBareData |= !row.hasWords() && !row.marked;
            if (strayNumbers >= Numbers.FEWEST) {
                throw withoutInput(row.text);
            }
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
        // What looks like a whole input on one row may be the one record promised, with a number too many.
        if (header.count == Numbers.FEWEST && lone == 1) {
            return withoutInput(header.text);
        }
        if (inGutter || !(countsHeader || (loneIsJustAbove && !title))) {
            return null;
        }
        return new Place(header.text, loneLine, loneFrom, loneTo).refusal("input.refusal.before", header.line);
    }

    /** Why the text has no input that can be read. */
    Refusal withoutInput(byte[] text) {
        if (!sawBareData && FileKind.isSource(text)) {
            return FileKind.refusal("source");
        }
        return failure != null ? failure : Paste.wordsOnly(text);
    }
}
