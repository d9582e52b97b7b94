package dicelab.input;

/** Knows a grid by its look. It has no header to say what it is, and a fault may stop the reading at its first row. */
final class Grids {
    /** A paste of grids is far shorter, and here one is read from each of its rows. */
    private static final int LONGEST = 4096;

    private static final int FEWEST_ROWS = 3;

    private Grids() {}

    /** Whether a short text has several rows of plain numbers, each as wide as this grammar's first. */
    static boolean hasRows(byte[] text, Grammar<?> grammar) {
        int width = grammar.headerWidth();
        int found = 0;
        RowCursor rows = new RowCursor(text);
        while (text.length <= LONGEST && rows.advanceToNumbers()) {
            found += rows.row.isData() && !rows.row.isFlawed() && rows.row.count == width ? 1 : 0;
        }
        return found >= FEWEST_ROWS;
    }

    /**
     * Every row has a 0, as no list of commands does; one has nothing else, as no die does; and the grammar takes the
     * values of most of the others.
     */
    static boolean resembles(byte[] text, Grammar<?> grammar) {
        if (!hasRows(text, grammar)) {
            return false;
        }
        boolean anyEmpty = false;
        int takenOverRefused = 0;
        RowCursor rows = new RowCursor(text);
        Row row = rows.row;
        while (rows.advanceToNumbers()) {
            if (!row.isData() || row.isFlawed()) {
                continue;
            }
            if (row.least > 0) {
                return false;
            }
            anyEmpty |= row.most == 0;
            if (row.most > 0 && row.count == grammar.headerWidth()) {
                takenOverRefused += takesAsRecord(grammar, row) ? 1 : -1;
            }
        }
        return anyEmpty && takenOverRefused > 0;
    }

    private static boolean takesAsRecord(Grammar<?> grammar, Row row) {
        PastedNumbers numbers = new PastedNumbers(RowCursor.on(row));
        try {
            numbers.readAll(grammar);
        } catch (Refusal hereOrFurtherOn) {
            // The count of the numbers taken tells which.
        }
        return !numbers.hasOwnHeader() && numbers.taken() >= row.count;
    }
}
