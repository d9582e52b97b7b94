package dicelab.input;

/** A cursor that takes a paste apart row by row, in one pass and in constant memory. */
final class Rows {
    final Row row;
    private final byte[] text;
    private final Tokens tokens;
    private final Remarks remarks;
    private boolean bracketed;

    Rows(byte[] text) {
        this(text, 0, 1);
    }

    /** A cursor whose first row starts here. */
    Rows(byte[] text, int from, int line) {
        this.text = text;
        row = new Row(text);
        tokens = new Tokens(text);
        remarks = new Remarks(tokens, row);
        moveTo(from, line);
    }

    void moveTo(int from, int line) {
        tokens.to = from;
        tokens.line = line;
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
        while (!tokens.atEnd()) {
            row.clear(tokens.line, tokens.to);
            bracketed = false;
            tokens.opening = true;
            Token token = marks();
            if (token == Token.WORD || token == Token.INDEX) {
                token = remarks.label(token);
                bracketed |= remarks.labelOpensBracket();
            }
            if (token != Token.BREAK) {
                token = numbers(token);
            }
            if (token != Token.BREAK) {
                remarks.note(token);
            }
            row.marked |= token == Token.BREAK && tokens.symbol != '\n';
            if (row.count > 0 || row.marked || row.hasWords()) {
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

    /** A second cursor, which goes on from where this one is. */
    Rows ahead() {
        return new Rows(text, tokens.to, tokens.line);
    }

    private Token marks() {
        while (true) {
            Token token = tokens.next();
            switch (token) {
                case CELL -> row.marked |= tokens.symbol == ';' && tokens.peek() == ' ';
                case OPEN, CLOSE, QUOTE, STYLE, MARK -> {
                    row.marked = true;
                    row.comments += token == Token.MARK && Remarks.startsComment(tokens) ? 1 : 0;
                    bracketed |= token == Token.OPEN;
                }
                default -> {
                    return token;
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
        while (token == Token.NUMBER || token == Token.FLAWED || token == Token.INDEX) {
            if (token != Token.NUMBER) {
                row.flaw(tokens.from, tokens.to);
            }
            int previous = tokens.from;
            row.count++;
            row.least = Math.min(row.least, tokens.value);
            row.most = Math.max(row.most, tokens.value);
            row.numbersTo = tokens.to;
            token = tokens.next();
            if (token != Token.NUMBER && token != Token.BREAK) {
                token = gap(token, previous);
            }
        }
        return token;
    }

    /** Passes what stands between two numbers. A bracket or a lone slash there ends the row. */
    private Token gap(Token first, int previous) {
        boolean apart = false;
        boolean newRow = false;
        int end = row.numbersTo;
        Token token = first;
        for (; isInGap(token); token = tokens.next()) {
            apart |= token == Token.CELL || tokens.from > end;
            newRow |= token == Token.OPEN || token == Token.CLOSE || token == Token.MARK;
            row.marked |= token != Token.CELL;
            end = tokens.to;
        }
        if (token != Token.NUMBER && token != Token.FLAWED) {
            return token;
        }
        if (newRow) {
            tokens.to = row.numbersTo;
            return Token.BREAK;
        }
        if ((!apart && tokens.from == end) || isThousands()) {
            row.flaw(previous, tokens.to);
        }
        return token;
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
        int before = row.numbersTo;
        while (before > row.numbersFrom && text[before - 1] >= '0' && text[before - 1] <= '9') {
            before--;
        }
        boolean amongCommas = before > row.numbersFrom ? text[before - 1] == ',' : tokens.peek() == ',';
        return text[tokens.from] == '0' || (!amongCommas && text[row.numbersTo - 1] >= '0');
    }
}
