package dicelab.input;

import org.jspecify.annotations.Nullable;

/** Judges the rows after an input: prose and the expected output may be passed over, but more of the input not. */
final class RowsBelow<T> {
    private final FoundInput<T> found;
    private final Ending ending;

    /** The last heading that announced an input or an output. */
    private Heading section = Heading.NONE;

    private boolean afterWords;

    /** The first and the count of the numbers that are being taken for an output with no heading. */
    private int outputFirst;

    private int outputCount;

    RowsBelow(FoundInput<T> found, Ending ending) {
        this.found = found;
        this.ending = ending;
    }

    void passWords(Row row) {
        afterWords = true;
        outputCount = 0;
        Heading heading = row.heading();
        if (heading == Heading.OUTPUT || row.shortHeading().announcesInput()) {
            section = heading;
        }
    }

    /** Passes the cursor's row, at which no input starts, for the reason given if one was looked for. */
    void passNumbers(RowCursor rows, @Nullable Refusal failure) throws Refusal {
        Row row = rows.row;
        if (row.heading() == Heading.OUTPUT) {
            section = Heading.OUTPUT;
        }
        if (section == Heading.OUTPUT
                && row.isBare()
                && ending.rowWidth() > 1
                && row.count == ending.rowWidth()
                && slipsIn(row) == 0) {
            throw ending.surplus(rows);
        }
        if (section == Heading.OUTPUT || isOutput(row)) {
            return;
        }
        if (failure != null && section != Heading.NONE && row.isData() && !row.hasWords()) {
            // A second input was announced, and is broken.
            throw failure;
        }
        refuseSurplus(rows);
        afterWords |= !row.isBare();
    }

    private void refuseSurplus(RowCursor rows) throws Refusal {
        Row row = rows.row;
        if (row.isFlawed() ? isMistypedSurplus(row) && !isSum(rows) : couldBeMore(row) && isWrittenLikeInput(row)) {
            throw row.isFlawed() ? row.numbers().refusal("input.refusal.after") : ending.surplus(rows);
        }
        if (row.isBare() && !afterWords && isAdjacent(row) && (ending.rowWidth() == 1 || startsRecord(row))) {
            throw row.numbers().refusal("input.refusal.after");
        }
    }

    /** Directly under the input, a record with one slip in it counts. Anywhere else that is a note. */
    private boolean couldBeMore(Row row) {
        return slipsIn(row) <= (ending.rowWidth() > 1 && isAdjacent(row) ? 1 : 0);
    }

    /** Whether a row is a record cut short. In brackets, a few values are a sketch of something else. */
    private boolean startsRecord(Row row) {
        return !row.marked && row.count + slipsIn(row) == ending.rowWidth();
    }

    private int slipsIn(Row row) {
        return ending.slipsIn(row, found.grammar().hasDistinctValues());
    }

    private boolean isOutput(Row row) {
        int first = outputCount == 0 ? row.first : outputFirst;
        if (row.isFlawed() || !found.grammar().couldBeOutput(found.input(), first, outputCount + row.count)) {
            return false;
        }
        outputFirst = first;
        outputCount += row.count;
        return true;
    }

    private boolean isMistypedSurplus(Row row) {
        return !afterWords && (row.count >= Row.SURELY_DATA || (isAdjacent(row) && !row.hasNote()));
    }

    /** "6 + 6 = 12" works the answer out. */
    private static boolean isSum(RowCursor rows) {
        boolean sum = false;
        for (int at = rows.row.numbersFrom; at < rows.position() && !sum; at++) {
            sum = rows.row.text[at] == '=';
        }
        return sum;
    }

    /** A legend such as "east: 1" or "1 is east, 2 is west" has numbers that fit, but not the look of the input. */
    private boolean isWrittenLikeInput(Row row) {
        if (row.hasWords()) {
            return ending.labelled() ? row.count > 1 || ending.lone() : row.count > 1 && !afterWords && !row.hasNote();
        }
        if (row.isBare() || row.count >= Row.SURELY_DATA) {
            return true;
        }
        return !afterWords && isDataWithNote(row);
    }

    private boolean isDataWithNote(Row row) {
        // In "1, 2, 3, 4는 동서북남" the numbers run on into the words.
        boolean runsOn = !isAdjacent(row) && Token.of(Bytes.charAt(row.text, row.noteFrom)) == Token.NUMBER;
        boolean explained = row.noteHasNumbers || row.noteExplains;
        return (row.count > 1 && !runsOn) || ending.lone() || (isAdjacent(row) && !explained);
    }

    private boolean isAdjacent(Row row) {
        return row.line <= ending.line() + 1;
    }
}
