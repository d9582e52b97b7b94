package dicelab.input;

/** Reads the words that start a row: a label if numbers follow them, and otherwise the whole row. */
final class Label {
    private static final int MOST_WORDS_WITHOUT_COLON = 3;

    private final Tokenizer tokens;
    private final Row row;
    private boolean opensBracket;
    private int firstWordTo;

    /** The last word, in lower case, if it is one Latin letter; otherwise 0. */
    private int name;

    /** How many numbers have come since the last other token, and where the first of them starts. */
    private int run;

    private int runFrom;

    Label(Tokenizer tokens, Row row) {
        this.tokens = tokens;
        this.row = row;
    }

    boolean opensBracket() {
        return opensBracket;
    }

    /**
     * Reads on from the token just read. The words are a label if a colon, an arrow, an equals sign, a cell's edge or
     * a quote leads to a number, or if they name the numbers after them. Otherwise any number among them belongs to
     * them, as in "Example 1".
     *
     * @return the first number after a label, or else the end of the row
     */
    Token read(Token first) {
        row.wordsFrom = tokens.from;
        firstWordTo = tokens.to;
        run = 0;
        opensBracket = false;
        boolean leads = false;
        name = 0;
        for (Token token = first; token != Token.BREAK; token = tokens.next()) {
            if (token.isNumeric() && leads) {
                row.name = name;
                flawIfMistypedCell();
                return token;
            }
            if (run > 0 && endsLabel(token)) {
                return endBeforeRun();
            }
            countRun(token);
            leads = leadsOn(token, leads);
            opensBracket = token == Token.OPEN;
            keep(token);
        }
        return endOfRow();
    }

    /** Whether, with this token after them, the numbers just read are data that the words name: "moves 4, 1, 3". */
    private boolean endsLabel(Token token) {
        if (token.isNumeric()) {
            return run + 1 == Row.SURELY_DATA && headingBeforeRun() == Heading.INPUT;
        }
        if (token == Token.CELL && tokens.symbol != '\t' && couldNameRun()) {
            return headingBeforeRun() == Heading.PART || isInputAlone();
        }
        boolean aside = token == Token.OPEN || (token == Token.MARK && tokens.startsComment());
        return aside && namesRun();
    }

    private void keep(Token token) {
        if (token == Token.WORD) {
            name = tokens.to == tokens.from + 1 ? Character.toLowerCase(row.text[tokens.from]) : 0;
        }
        row.words += token == Token.WORD || token == Token.INDEX ? 1 : 0;
        row.wordsTo = tokens.to;
    }

    private void countRun(Token token) {
        runFrom = run == 0 ? tokens.from : runFrom;
        run = token.isNumeric() ? run + 1 : 0;
        if (run == 1 && row.numberInWords == Row.NOWHERE) {
            row.numberInWords = runFrom;
            row.inputInWords = isCount() ? runFrom : Row.NOWHERE;
        }
        if (run == PastedNumbers.SHORTEST_INPUT && !isSlip(run)) {
            row.inputInWords = runFrom;
            row.hasDataInWords = true;
        }
    }

    /** The 5 of "input 5" or "주사위 5개" may be a count, but that of "Sample input 5" is the title's. */
    private boolean isCount() {
        Heading heading = couldNameRun() ? headingBeforeRun() : Heading.NONE;
        return switch (heading) {
            case INPUT -> row.words == 1;
            case RECORD -> tokens.peek() == '개';
            case COUNT -> true;
            default -> false;
        };
    }

    private boolean isInputAlone() {
        return row.words == 1 && headingBeforeRun() == Heading.INPUT;
    }

    private boolean namesRun() {
        Heading heading = run > 1 && couldNameRun() ? headingBeforeRun() : Heading.NONE;
        return heading == Heading.PART || heading == Heading.RECORD;
    }

    /** A label with no colon is short, and holds no number, nor a letter that may be a mistyped one. */
    private boolean couldNameRun() {
        return row.words <= MOST_WORDS_WITHOUT_COLON && row.numberInWords == runFrom && name == 0;
    }

    private boolean leadsOn(Token token, boolean leads) {
        return switch (token) {
            case INDEX, CELL, QUOTE -> true;
            case MARK -> ":=>→".indexOf(tokens.symbol) >= 0;
            case OPEN -> leads || opensBracket;
            case CLOSE -> leads || (tokens.symbol == ']' && tokens.peek() == ' ');
            case STYLE -> leads;
            default -> false;
        };
    }

    /** "moves 4 1 3 2" has a label, but "l 5 3 4 2 6" is a row with a slip in it. Neither is passed over as words. */
    private Token endOfRow() {
        if (namesRun()) {
            return endBeforeRun();
        }
        if (run >= Row.SURELY_DATA || isSlip(run)) {
            row.flaw(row.wordsFrom, firstWordTo);
            row.count = run + 1;
            row.numbersFrom = row.wordsFrom;
            row.numbersTo = row.wordsTo;
        }
        return Token.BREAK;
    }

    /** Goes back, to read the run again as the row's numbers. */
    private Token endBeforeRun() {
        row.wordsTo = runFrom;
        row.inputInWords = Row.NOWHERE;
        tokens.moveTo(runFrom, row.line);
        return tokens.next();
    }

    /** The l of "l,5,3" is no label. */
    private void flawIfMistypedCell() {
        if (Token.of(Bytes.charAt(row.text, firstWordTo)) != Token.MARK && isSlip(0)) {
            row.flaw(row.wordsFrom, firstWordTo);
        }
    }

    private boolean isSlip(int numbersAfter) {
        return row.words == 1 && Note.isSlip(row.text, row.wordsFrom, firstWordTo, numbersAfter);
    }

    private Heading headingBeforeRun() {
        return Heading.of(row.text, row.wordsFrom, runFrom);
    }
}
