package dicelab.input;

/** A cursor that takes a paste apart row by row, in one pass and in constant memory. */
final class RowCursor {
    private static final String[] REM = {"rem"};

    final Row row;
    private final byte[] text;
    private final Tokenizer tokens;
    private final Label label;
    private final Note note;
    private boolean bracketed;

    /** Whether the next row goes on with the same line, and so is commented out if this one is. */
    private boolean midLine;

    RowCursor(byte[] text) {
        this(text, 0, 1);
    }

    /** A cursor whose first row starts here. */
    RowCursor(byte[] text, int from, int line) {
        this.text = text;
        row = new Row(text);
        tokens = new Tokenizer(text);
        label = new Label(tokens, row);
        note = new Note(tokens, row);
        moveTo(from, line);
    }

    /** A second cursor that has just read this row. */
    static RowCursor on(Row row) {
        RowCursor rows = new RowCursor(row.text, row.from, row.line);
        rows.advance();
        return rows;
    }

    void moveTo(int from, int line) {
        tokens.moveTo(from, line);
        midLine = false;
    }

    /** Where the next row starts. */
    int position() {
        return tokens.to;
    }

    int nextLine() {
        return tokens.line;
    }

    /** Moves to the next row that holds anything, or returns false at the end of the text. */
    boolean advance() {
        return (!midLine && PlainLine.read(tokens, row)) || readAnyRow();
    }

    private boolean readAnyRow() {
        while (!tokens.atEnd()) {
            row.clear(tokens.line, tokens.to);
            row.comments = midLine ? row.comments : 0;
            midLine = false;
            bracketed = false;
            tokens.beforeFirstNumber = true;
            Token token = marks();
            if (token == Token.WORD || token == Token.INDEX) {
                token = label.read(token);
                bracketed |= label.opensBracket();
            }
            if (token != Token.BREAK) {
                token = numbers(token);
            }
            if (token != Token.BREAK) {
                note.read(token);
            }
            row.marked |= token == Token.BREAK && tokens.symbol != '\n' && !midLine;
            if (row.saysAnything() || row.marked) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next row that holds numbers. */
    boolean advanceToNumbers() {
        while (advance()) {
            if (row.count > 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether this row and the next are values with their names, as in "N=3, M=4". */
    boolean startsNamedValues() {
        if (!row.isNamedValue()) {
            return false;
        }
        RowCursor ahead = ahead();
        return ahead.advance() && ahead.row.isNamedValue();
    }

    /** A second cursor, which goes on from where this one is. */
    RowCursor ahead() {
        return new RowCursor(text, tokens.to, tokens.line);
    }

    /** Passes the marks that start a row, and returns the token after them. */
    private Token marks() {
        while (true) {
            Token token = tokens.next();
            switch (token) {
                case CELL -> row.marked |= tokens.symbol == ';' && tokens.peek() == ' ';
                case OPEN, CLOSE, QUOTE, STYLE, MARK -> {
                    row.marked = true;
                    row.comments += token == Token.MARK && tokens.startsComment() ? 1 : 0;
                    bracketed |= token == Token.OPEN;
                }
                default -> {
                    if (token != Token.WORD || !Bytes.isOneOf(text, tokens.from, tokens.to, REM)) {
                        return token;
                    }
                    row.marked = true;
                    row.comments++;
                }
            }
        }
    }

    /** Counts numbers, from the one just read, and returns the token that ends them. */
    private Token numbers(Token first) {
        row.numbersFrom = tokens.from;
        row.first = tokens.value;
        row.least = tokens.value;
        row.most = tokens.value;
        Token token = first;
        while (token.isNumeric() || token == Token.INDEX) {
            if (token != Token.NUMBER) {
                row.flaw(tokens.from, tokens.to);
            }
            int previousFrom = tokens.from;
            row.count++;
            row.least = Math.min(row.least, tokens.value);
            row.most = Math.max(row.most, tokens.value);
            row.numbersTo = tokens.to;
            token = tokens.next();
            if (token != Token.NUMBER && token != Token.BREAK) {
                token = gap(token, previousFrom);
            }
            if (token.isNumeric()) {
                noteSeparator(previousFrom);
            }
        }
        return token;
    }

    private void noteSeparator(int previousFrom) {
        if (text[row.numbersTo] != ',') {
            row.otherSeparator = true;
        } else if (tokens.from == row.numbersTo + 1 && row.commaFrom == Row.NOWHERE) {
            row.commaFrom = previousFrom;
            row.commaTo = tokens.to;
        }
    }

    /** Passes what stands between two numbers. A bracket, a lone slash or the next name there ends the row. */
    private Token gap(Token first, int previousFrom) {
        boolean apart = false;
        boolean newRow = false;
        int end = row.numbersTo;
        Token token = first;
        for (; isInGap(token); token = tokens.next()) {
            apart |= token == Token.CELL || tokens.from > end;
            newRow |= token.partsRows();
            row.marked |= token != Token.CELL;
            end = tokens.to;
        }
        if (token.isNumeric() ? newRow : startsField(token, newRow)) {
            tokens.to = row.numbersTo;
            midLine = true;
            return Token.BREAK;
        }
        if (token.isNumeric() && ((!apart && tokens.from == end) || isThousands())) {
            row.flaw(previousFrom, tokens.to);
        }
        return token;
    }

    /** Whether the token just read is the second name in "N=3, M=4" or in "board = [[1]], moves = [2]", and no note. */
    private boolean startsField(Token token, boolean afterList) {
        if (token != Token.WORD || !(afterList || row.isNamedValue())) {
            return false;
        }
        int sign = Bytes.endOfAny(text, tokens.to, " \"'");
        int value = Bytes.endOfAny(text, sign + 1, " ");
        String starts = row.isNamedValue() && tokens.to == tokens.from + 1 ? "[{-0123456789" : "[{";
        return ":=".indexOf(Bytes.charAt(text, sign)) >= 0 && starts.indexOf(Bytes.charAt(text, value)) >= 0;
    }

    private boolean isInGap(Token token) {
        return switch (token) {
            case CELL, QUOTE, STYLE, CLOSE -> true;
            case OPEN -> bracketed || tokens.symbol != '(';
            case MARK -> tokens.symbol == '/' && tokens.peek() == ' ' && tokens.from > row.numbersTo;
            default -> false;
        };
    }

    /** Whether a comma and three digits continue a number, as in 1,000, and are not a cell, as in 20,20,0,0,100. */
    private boolean isThousands() {
        if (tokens.from != row.numbersTo + 1 || text[row.numbersTo] != ',' || tokens.to - tokens.from != 3) {
            return false;
        }
        if (text[tokens.from + 1] == '.') {
            return false;
        }
        int before = row.numbersTo;
        while (before > row.numbersFrom && text[before - 1] >= '0' && text[before - 1] <= '9') {
            before--;
        }
        boolean amongCommas = before > row.numbersFrom ? text[before - 1] == ',' : tokens.peek() == ',';
        return text[tokens.from] == '0' || (!amongCommas && text[row.numbersTo - 1] >= '0');
    }
}
