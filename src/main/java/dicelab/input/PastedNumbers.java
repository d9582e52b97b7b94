package dicelab.input;

import java.util.Optional;

/**
 * The numbers of one input in a paste. A record never borrows from a neighbour: it is a row of its own, unless its
 * whole part is on one row or one number to a row.
 */
final class PastedNumbers implements NumberSource {
    /** No input has fewer numbers. */
    static final int SHORTEST_INPUT = 7;

    private enum Layout {
        RECORD_A_ROW,
        ONE_ROW,
        NUMBER_A_ROW,
        NAMED_NUMBERS,
        WRAPPED
    }

    private final InputRows inputRows;
    private final Row row;
    private final Tokenizer values;
    private Layout layout = Layout.RECORD_A_ROW;
    private Part part;
    private String names = "";
    private boolean ownHeader;
    private boolean started;
    private int leftInRow;
    private int takenInPart;
    private int taken;

    /** What has parted the numbers within each record, when a whole part is on one row. */
    private int separator;

    /** The range of the last number. */
    private int min;

    private int max;

    /** The numbers that start on this cursor's row. */
    PastedNumbers(RowCursor rows) {
        inputRows = new InputRows(rows);
        row = rows.row;
        values = new Tokenizer(row.text);
        part = new Part("", row.numbers(), 1, 1);
    }

    @Override
    public void header(String key, String names) throws Refusal {
        int width = names.length();
        part = new Part(key, row.numbers(), 1, width);
        this.names = names;
        started = true;
        ownHeader = inputRows.rows.startsNamedValues() ? width > 1 : row.count == width;
        inputRows.refuseFlaw();
        if (row.count == width - 1 && StrayLetters.after(row.numbers()).isPresent()) {
            ownHeader = true;
            refuseLetters(StrayLetters.after(row.numbers()));
        }
        if (row.count != width && ownHeader) {
            layout = Layout.NAMED_NUMBERS;
        } else if (row.count != width) {
            layout = row.count >= SHORTEST_INPUT
                    ? Layout.ONE_ROW
                    : inputRows.isColumn(width) ? Layout.NUMBER_A_ROW : layout;
        }
        enterRow();
    }

    @Override
    public void records(String key, Place promise, int records, int width) throws Refusal {
        start(new Part(key, promise, records, width));
        if (leftInRow > 0) {
            return;
        }
        advance(false);
        layout = Layout.RECORD_A_ROW;
        if (row.count != width && records > 1 && row.count >= records * width) {
            layout = Layout.ONE_ROW;
        } else if (row.count != width && inputRows.isColumn(width)) {
            layout = Layout.NUMBER_A_ROW;
        }
        enterRow();
    }

    @Override
    public void list(String key, Place promise, int count) throws Refusal {
        start(new Part(key, promise, count, 1));
        if (leftInRow > 0 && leftInRow != count) {
            throw miscountedRow();
        }
        layout = Layout.WRAPPED;
    }

    @Override
    public int room() {
        return Math.min(part.records(), (values.text.length - values.to) / (2 * part.width()) + 1);
    }

    @Override
    public int next(String key, int min, int max) throws Refusal {
        if (leftInRow == 0) {
            nextRow();
        }
        int between = toNextNumber();
        if (layout == Layout.ONE_ROW) {
            refuseUneven(between);
        }
        if (values.value < min || values.value > max) {
            throw place().refusal(key, min, max, takenInPart / part.width() + 1);
        }
        this.min = min;
        this.max = max;
        leftInRow--;
        takenInPart++;
        taken++;
        return values.value;
    }

    @Override
    public Place place() {
        return started ? new Place(row.text, row.line, values.from, values.to) : row.numbers();
    }

    <T> T readAll(Grammar<T> grammar) throws Refusal {
        T input = grammar.read(new Numbers(this));
        if (leftInRow > 0 && layout == Layout.WRAPPED) {
            int found = part.records() + leftInRow;
            toNextNumber();
            throw part.miscounted(
                    new Place(row.text, row.line, values.from, row.numbersTo),
                    found + ending().countAhead(inputRows.rows));
        }
        if (leftInRow > 0) {
            throw miscountedRow();
        }
        return input;
    }

    /** Whether the header stood apart from the rest in the shape that the grammar asked for. */
    boolean hasOwnHeader() {
        return ownHeader;
    }

    /** How many numbers were good: a measure of how far a failed reading got. */
    int taken() {
        return taken;
    }

    /** Whether the rows read held nothing but numbers and separators. */
    boolean isPlain() {
        return inputRows.isPlain();
    }

    /** What more of the last part would look like. */
    Ending ending() {
        int rowWidth = layout == Layout.WRAPPED || layout == Layout.NUMBER_A_ROW ? 1 : part.width();
        return new Ending(part, rowWidth, min, max, row.line, row.count == 1, row.hasWords());
    }

    /** The row was checked, so all else in it only parts its numbers. Returns the separator passed. */
    private int toNextNumber() {
        int between = ' ';
        for (Token token = values.next(); token != Token.NUMBER; token = values.next()) {
            if (token == Token.BREAK) {
                throw new IllegalStateException("Line " + row.line + " has fewer numbers than were counted");
            }
            between = token == Token.CELL && values.symbol != '\t' ? values.symbol : between;
        }
        return between;
    }

    private void start(Part next) {
        part = next;
        takenInPart = 0;
        separator = 0;
    }

    private void nextRow() throws Refusal {
        if (layout == Layout.ONE_ROW) {
            throw miscountedRow();
        }
        advance(layout == Layout.WRAPPED && takenInPart > 0);
        enterRow();
    }

    private void advance(boolean wrapping) throws Refusal {
        if (!started) {
            started = true;
            inputRows.startWithoutHeader();
            return;
        }
        int line = row.line;
        int from = row.numbersFrom;
        int to = row.numbersTo;
        if (inputRows.advance(wrapping)) {
            return;
        }
        Place last = new Place(row.text, line, from, to);
        Place words = inputRows.passedWords();
        refuseLetters(StrayLetters.afterOrBelow(last)
                .filter(letters -> layout == Layout.WRAPPED || layout == Layout.NUMBER_A_ROW));
        if (layout == Layout.NAMED_NUMBERS && takenInPart == taken) {
            throw last.refusal(part.key() + ".width", part.width(), taken);
        }
        throw layout == Layout.WRAPPED && takenInPart == 0 && words != null
                ? words.refusal(part.key() + ".words")
                : part.miscounted(last, takenInPart / part.width());
    }

    private void enterRow() throws Refusal {
        int width = layout == Layout.NUMBER_A_ROW ? 1 : part.width();
        if (row.count != width && layout == Layout.NUMBER_A_ROW) {
            throw row.numbers().refusal("input.refusal.column", row.count);
        }
        if (layout == Layout.NAMED_NUMBERS) {
            inputRows.refuseOtherName(names, takenInPart);
        }
        if (row.count != width && layout == Layout.RECORD_A_ROW) {
            if (row.count < width) {
                inputRows.refuseDressedValue();
                refuseLetters(StrayLetters.after(row.numbers()));
            } else if (taken == 0 && names.length() == 1) {
                refuseLetters(StrayLetters.above(row));
            }
            throw row.numbers().refusal(part.key() + ".width", width, row.count, takenInPart / width + 1);
        }
        leftInRow = row.count;
        values.to = row.numbersFrom;
        // As when the row was scanned, so that a count with its unit is a number again.
        values.beforeFirstNumber = row.count == 1 && Bytes.charAt(row.text, row.numbersTo) == '개';
    }

    /** In "5 1 0; 8 2 7 0 4" the writer showed where records end, and that is not where they must. */
    private void refuseUneven(int between) throws Refusal {
        if (takenInPart % part.width() > 0) {
            if (separator != 0 && between != separator) {
                throw place().refusal("input.refusal.uneven", part.width());
            }
            separator = between;
        }
    }

    private static void refuseLetters(Optional<Place> letters) throws Refusal {
        if (letters.isPresent()) {
            throw StrayLetters.refusal(letters.get());
        }
    }

    private Refusal miscountedRow() {
        int needed = row.count - leftInRow + part.records() * part.width() - takenInPart;
        return StrayLetters.after(row.numbers())
                .filter(letters -> row.count < needed)
                .map(StrayLetters::refusal)
                .orElseGet(() -> row.numbers().refusal("input.refusal.total", needed, row.count));
    }
}
