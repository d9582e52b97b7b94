package dicelab.input;

/** Walks the rows of numbers that belong to one input, past blank rows, legends and comments. */
final class Body {
    final Rows rows;
    private final Row row;
    private boolean plain = true;
    private boolean labelled;
    private int comments = Row.NOWHERE;

    Body(Rows rows) {
        this.rows = rows;
        row = rows.row;
        labelled = row.hasWords();
        notice();
    }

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
        while (rows.advance()) {
            notice();
            if (row.hasWords() && row.shortHeading() == Heading.OUTPUT) {
                return false;
            }
            if (wrapping && leavesList(afterLone, afterLabel, afterNote)) {
                return false;
            }
            if (row.count > 0 && (wrapping || !isLegend())) {
                refuseFlaw();
                refuseCommentedOut();
                labelled |= row.hasWords();
                return true;
            }
        }
        return false;
    }

    void refuseFlaw() throws Refusal {
        if (row.isFlawed()) {
            Place flaw = new Place(row.text, row.line, row.flawFrom, row.flawTo);
            throw flaw.refusal("input.refusal." + kindOfFlaw(flaw.excerpt()));
        }
    }

    /** Whether the record that starts on this row is written one number to a row. */
    boolean isColumn(int width) {
        Rows ahead = rows.ahead();
        boolean column = row.count == 1;
        for (int i = 1; i < width && column; i++) {
            column = ahead.advance() && ahead.row.count == 1 && ahead.row.isBare();
        }
        return column;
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

    private void notice() {
        plain &= !row.marked && !row.hasWords() && !row.hasNote();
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
