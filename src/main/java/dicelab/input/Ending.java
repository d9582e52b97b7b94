package dicelab.input;

import java.util.BitSet;

/**
 * How an input ended, and so what more of it would look like.
 *
 * @param rowWidth the numbers that a further row would have; 1 if any count would do
 * @param line the line of its last row
 * @param lone whether that row had one number
 * @param labelled whether that row had a label
 */
record Ending(Part part, int rowWidth, int min, int max, int line, boolean lone, boolean labelled) {

    /** Whether a row's numbers could be more of the input. A record with a slip in it counts. */
    boolean fits(Row row) {
        if (rowWidth == 1) {
            return row.least >= min && row.most <= max;
        }
        return row.count >= rowWidth - 1 && row.least <= max;
    }

    /** How many values would have to be changed, added or removed for a row to be more of the input. */
    int slipsIn(Row row, boolean distinct) {
        if (rowWidth == 1 || (row.count > rowWidth && row.count % rowWidth == 0)) {
            return row.least >= min && row.most <= max ? 0 : row.count;
        }
        Tokenizer tokens = new Tokenizer(row.text);
        tokens.moveTo(row.numbersFrom, row.line);
        BitSet seen = new BitSet();
        int good = 0;
        while (tokens.to < row.numbersTo) {
            if (tokens.next() == Token.NUMBER && tokens.value >= min && tokens.value <= max) {
                good += distinct && seen.get(tokens.value) ? 0 : 1;
                seen.set(tokens.value);
            }
        }
        return Math.max(rowWidth, row.count) - Math.min(rowWidth, good);
    }

    /** Refuses the cursor's row, and those like it that follow, as more than the header promised. */
    Refusal surplus(RowCursor rows) {
        return part.miscounted(rows.row.numbers(), part.records() + recordsIn(rows.row) + countAhead(rows));
    }

    /** How many more records follow the cursor's row. */
    int countAhead(RowCursor rows) {
        RowCursor ahead = rows.ahead();
        int records = 0;
        while (ahead.advance() && ahead.row.count > 0 && fits(ahead.row)) {
            records += recordsIn(ahead.row);
        }
        return records;
    }

    private int recordsIn(Row row) {
        return Math.max(1, row.count / part.width());
    }
}
