package dicelab.input;

/** Reads the words of a row, before and after its numbers, and tells them from a slip of the keyboard. */
final class Remarks {
    private static final String LOOK_LIKE_DIGITS = "lIOoㅣㅇ";

    /** Marks that may stand for a lost value or a sign, and so do not explain the numbers after them. */
    private static final String DOUBTFUL = "?-+.…~_&!@$^";

    private final Tokens tokens;
    private final Row row;
    private boolean labelOpensBracket;

    Remarks(Tokens tokens, Row row) {
        this.tokens = tokens;
        this.row = row;
    }

    /** Whether the mark just read is #, %, //, /* or --. */
    static boolean startsComment(Tokens tokens) {
        int mark = tokens.symbol;
        boolean doubled = tokens.peek() == mark;
        boolean inHtmlComment = tokens.from > 0 && tokens.text[tokens.from - 1] == '!';
        return switch (mark) {
            case '#', '%' -> true;
            case '/' -> doubled || tokens.peek() == '*';
            case '-' -> doubled && !inHtmlComment && Bytes.charAt(tokens.text, tokens.to + 1) != '>';
            default -> false;
        };
    }

    boolean labelOpensBracket() {
        return labelOpensBracket;
    }

    /**
     * Reads words, from the one just read. They are a label if a colon, an arrow, an equals sign, a cell's edge or a quote leads
     * to a number: that number is returned. Otherwise any number among them belongs to them, as in "Example 1".
     */
    Token label(Token first) {
        row.wordsFrom = tokens.from;
        int firstTo = tokens.to;
        boolean leads = false;
        int run = 0;
        int runFrom = 0;
        labelOpensBracket = false;
        for (Token token = first; token != Token.BREAK; token = tokens.next()) {
            boolean number = token == Token.NUMBER || token == Token.FLAWED;
            if (number && leads) {
                flawIfMistypedCell(firstTo);
                return token;
            }
            runFrom = run == 0 ? tokens.from : runFrom;
            run = number ? run + 1 : 0;
            if (run == Row.MANY && Heading.of(row.text, row.wordsFrom, runFrom) == Heading.INPUT) {
                row.wordsTo = runFrom;
                tokens.to = runFrom;
                return tokens.next();
            }
            leads = leadsOn(token, leads);
            labelOpensBracket = token == Token.OPEN;
            row.words += token == Token.WORD || token == Token.INDEX ? 1 : 0;
            row.wordsTo = tokens.to;
        }
        flawIfMistyped(firstTo, run);
        return Token.BREAK;
    }

    private boolean leadsOn(Token token, boolean leads) {
        return switch (token) {
            case INDEX, CELL, QUOTE -> true;
            case MARK -> ":=>→".indexOf(tokens.symbol) >= 0;
            case OPEN -> leads || labelOpensBracket;
            case CLOSE -> leads || (tokens.symbol == ']' && tokens.peek() == ' ');
            case STYLE -> leads;
            default -> false;
        };
    }

    /** "l 5 3 4 2 6" is a row with a slip in it, and must not be passed over as words. */
    private void flawIfMistyped(int firstTo, int numbersAtEnd) {
        if (numbersAtEnd >= Row.MANY || (row.words == 1 && isSlip(row.wordsFrom, firstTo, numbersAtEnd))) {
            row.flaw(row.wordsFrom, firstTo);
            row.count = numbersAtEnd + 1;
            row.numbersFrom = row.wordsFrom;
            row.numbersTo = row.wordsTo;
        }
    }

    /** Nor is the l of "l,5,3" a label. */
    private void flawIfMistypedCell(int firstTo) {
        Token next = Token.of(Bytes.charAt(row.text, firstTo));
        if (row.words == 1 && next != Token.MARK && isSlip(row.wordsFrom, firstTo, 0)) {
            row.flaw(row.wordsFrom, firstTo);
        }
    }

    /** Reads what follows the numbers, from the token just read to the end of the row. */
    void note(Token first) {
        int from = tokens.from;
        int firstTo = tokens.to;
        boolean comment = first == Token.MARK && (startsComment(tokens) || "/*<←".indexOf(tokens.symbol) >= 0);
        boolean doubtful = first == Token.MARK && !comment && isDoubtful();
        int words = 0;
        int numbers = 0;
        for (Token token = first; token != Token.BREAK; token = tokens.next()) {
            words += token == Token.WORD ? 1 : 0;
            numbers += token == Token.NUMBER || token == Token.FLAWED ? 1 : 0;
            row.noteTo = tokens.to;
        }
        if (words + numbers == 0) {
            row.marked = true;
        } else if (first == Token.WORD ? words == 1 && interrupts(from, firstTo, numbers) : doubtful && words == 0) {
            row.flaw(from, firstTo);
            row.count += numbers + 1;
        } else {
            row.noteFrom = from;
            row.noteIsComment = comment;
            row.noteHasNumbers = numbers > 0;
        }
    }

    private boolean isDoubtful() {
        return DOUBTFUL.indexOf(tokens.symbol) >= 0 && tokens.peek() != '>';
    }

    /** Whether one word, with only numbers after it, stands in the middle of the data and not after it. */
    private boolean interrupts(int from, int to, int numbersAfter) {
        if (":=".indexOf(Bytes.charAt(row.text, to)) >= 0) {
            return false;
        }
        return isSlip(from, to, numbersAfter) || (numbersAfter > 1 && Heading.of(row.text, from, to) != Heading.OUTPUT);
    }

    private boolean isSlip(int from, int to, int numbersAfter) {
        int letters = 0;
        int letter = 0;
        for (int at = from; at < to && letters < 2; at += Bytes.widthAt(row.text, at)) {
            int character = Bytes.charAt(row.text, at);
            if (Token.of(character) == Token.WORD) {
                letters++;
                letter = character;
            }
        }
        return letters == 1
                && !Tokens.isSyllable(letter)
                && (numbersAfter > 0 || LOOK_LIKE_DIGITS.indexOf(letter) >= 0);
    }
}
