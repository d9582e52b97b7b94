package dicelab.input;

import org.jspecify.annotations.Nullable;

/** Walks the rows of numbers that belong to one input, past blank rows, legends and comments. */
final class InputRows {
    final RowCursor rows;
    private final Row row;
    private boolean plain = true;

    /** Whether a row of this input has had a label. */
    private boolean labelled;

    /** How many times the last row was commented out. */
    private int comments = Row.NOWHERE;

    private @Nullable Place passedWords;

    InputRows(RowCursor rows) {
        this.rows = rows;
        row = rows.row;
        labelled = row.hasWords();
        checkPlain();
    }

    /** Whether the rows so far held nothing but numbers and separators. */
    boolean isPlain() {
        return plain;
    }

    /**
     * Moves to the input's next row, or returns false if it has no more.
     *
     * @param wrapping whether the row would go on with a list. Any numbers would fit there, so it must show that they
     *     are not part of a sentence.
     */
    boolean advance(boolean wrapping) throws Refusal {
        boolean afterLone = row.count == 1;
        boolean afterLabel = row.hasWords();
        boolean afterNote = row.hasNote();
        passedWords = null;
        while (rows.advance()) {
            checkPlain();
            if (startsAnotherSection()) {
                return false;
            }
            if (wrapping && leavesList(afterLone, afterLabel, afterNote)) {
                return false;
            }
            if (holdsValues(wrapping)) {
                refuseFlaw();
                refuseCommentedOut();
                labelled |= row.hasWords();
                return true;
            }
            if (passedWords == null && row.saysAnything()) {
                passedWords = row.whole();
            }
            if (row.hasDataInWords) {
                return false;
            }
        }
        return false;
    }

    /** Takes the row at which the input starts as its first record. A selection may start after a comment mark. */
    void startWithoutHeader() throws Refusal {
        refuseFlaw();
        comments = row.comments > 0 ? row.comments : Row.NOWHERE;
    }

    /** The first words that the last move passed over, if there were any. */
    @Nullable
    Place passedWords() {
        return passedWords;
    }

    void refuseFlaw() throws Refusal {
        if (row.isFlawed()) {
            Place flaw = new Place(row.text, row.line, row.flawFrom, row.flawTo);
            throw flaw.refusal("input.refusal." + kindOfFlaw(flaw.excerpt()));
        }
    }

    /** Many solutions call the row y, so names in another order could mean either thing. */
    void refuseOtherName(String names, int index) throws Refusal {
        char name = names.charAt(index);
        if (!row.isNamedValue() || row.name != Character.toLowerCase(name)) {
            throw row.whole().refusal("input.refusal.name", String.valueOf(name), String.join(" ", names.split("")));
        }
    }

    /** Refuses a row that is short because its next value is not written plainly, as in "4번" or "[0]". */
    void refuseDressedValue() throws Refusal {
        Tokenizer after = row.numbers().tokensAfter();
        Token token = after.next();
        int from = after.from;
        if (token == Token.WORD
                ? Token.of(Bytes.charAt(row.text, from)) == Token.NUMBER
                : token == Token.OPEN && after.next() == Token.NUMBER && after.next() == Token.CLOSE) {
            throw new Place(row.text, row.line, from, after.to).refusal("input.refusal.number");
        }
    }

    /** Whether the record that starts on this row is written one number to a row. */
    boolean isColumn(int width) {
        RowCursor ahead = rows.ahead();
        boolean column = row.count == 1;
        for (int i = 1; i < width && column; i++) {
            column = ahead.advance() && ahead.row.count == 1 && ahead.row.isBare();
        }
        return column;
    }

    private boolean holdsValues(boolean wrapping) {
        return row.count > 0 && (wrapping || !isLegend());
    }

    private boolean startsAnotherSection() {
        return row.hasWords() && (row.shortHeading() == Heading.OUTPUT || row.isNumberedTitle());
    }

    /** "1 is east, 2 is west" is no command, but "4 blocked" among commands one to a line is. */
    private boolean leavesList(boolean afterLone, boolean afterLabel, boolean afterNote) {
        if (row.hasWords()) {
            return !row.isFlawed() && (row.count == 0 || !afterLabel || (row.count == 1 && !afterLone));
        }
        if (!row.hasNote() || row.noteIsComment || afterNote) {
            return false;
        }
        return row.noteHasNumbers || (row.count == 1 && !afterLone);
    }

    /** Whether a row's one number belongs to its words, as in "Date: 2025-03-05", among rows that have no labels. */
    private boolean isLegend() {
        boolean sentence = row.noteHasNumbers && !row.noteIsComment;
        return row.count == 1 && (sentence || (row.hasWords() && !labelled));
    }

    /** The header is left out of this: a selection often starts after its comment mark. */
    private void refuseCommentedOut() throws Refusal {
        if (comments != Row.NOWHERE && row.comments != comments) {
            throw row.numbers().refusal("input.refusal.commented");
        }
        comments = row.comments;
    }

    private void checkPlain() {
        plain &= !row.marked && !row.hasWords() && !row.hasNote() && !row.mixesSeparators();
    }

    private static String kindOfFlaw(String flaw) {
        if (flaw.length() > 1 && "-+±".indexOf(Token.narrow(flaw.charAt(0))) >= 0) {
            return "sign";
        }
        if (flaw.indexOf(',') > 0) {
            return "comma";
        }
        return flaw.length() > 1 && flaw.indexOf('.') >= 0 ? "point" : "number";
    }
}
