package dicelab.input;

import org.jspecify.annotations.Nullable;

/** Judges the rows after an input: prose and the expected output may be passed over, but more of the input not. */
final class Sequel<T> {
    private final Case<T> found;
    private final Ending ending;
    private Heading section = Heading.NONE;
    private boolean afterWords;
    private int outputFirst;
    private int outputCount;

    Sequel(Case<T> found, Ending ending) {
        this.found = found;
        this.ending = ending;
    }

    void passWords(Row row) {
        afterWords = true;
        outputCount = 0;
        Heading heading = row.heading();
        if (heading == Heading.OUTPUT || (heading != Heading.NONE && row.shortHeading() == heading)) {
            section = heading;
        }
    }

    /** Passes the cursor's row, at which no input starts, for the reason given if one was looked for. */
    void passNumbers(Rows rows, @Nullable Refusal failure) throws Refusal {
        Row row = rows.row;
        if (row.heading() == Heading.OUTPUT) {
            section = Heading.OUTPUT;
        }
        if (section == Heading.OUTPUT || isOutput(row)) {
            return;
        }
        if (failure != null && section != Heading.NONE && row.isData() && !row.hasWords()) {
            // A second input was announced, and is broken.
            throw failure;
        }
        if (row.isFlawed() ? isMistypedSurplus(row) : ending.fits(row) && isWrittenLikeInput(row)) {
            throw row.isFlawed() ? row.numbers().refusal("input.refusal.after") : ending.surplus(rows);
        }
        if (row.isBare() && !afterWords) {
            throw row.numbers().refusal("input.refusal.after");
        }
        afterWords |= !row.isBare();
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
        return !afterWords && (row.count >= Row.MANY || (isAdjacent(row) && !row.hasNote()));
    }

    /** A legend such as "east: 1" or "1 is east, 2 is west" has numbers that fit, but not the look of the input. */
    private boolean isWrittenLikeInput(Row row) {
        if (row.hasWords()) {
            return ending.labelled() ? row.count > 1 || ending.lone() : row.count > 1 && !afterWords && !row.hasNote();
        }
        if (row.isBare() || row.count >= Row.MANY) {
            return true;
        }
        // In "1, 2, 3, 4는 동서북남" the numbers run on into the words.
        boolean runsOn = !isAdjacent(row) && Token.of(Bytes.charAt(row.text, row.noteFrom)) == Token.NUMBER;
        return !afterWords && ((row.count > 1 && !runsOn) || ending.lone() || (isAdjacent(row) && !row.noteHasNumbers));
    }

    private boolean isAdjacent(Row row) {
        return row.line <= ending.line() + 1;
    }
}
