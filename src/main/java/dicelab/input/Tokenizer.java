package dicelab.input;

/** A cursor that cuts text into tokens. It makes no object for any of them. */
final class Tokenizer {
    /** What any number too large for an input reads as. */
    private static final int OVERFLOW = 100_000_000;

    private static final String SIGNS = "-+.±~$√";
    private static final String[] ORDINALS = {"st", "nd", "rd", "th"};

    final byte[] text;
    private final Markup markup;

    /** Where the last token starts and ends. */
    int from;

    int to;

    /** The line on which the next token lies. */
    int line;

    /** The value of the last number. */
    int value;

    /** The first character of the last token that was not a plain number, as ASCII if it has such a form. */
    int symbol;

    /** Whether the row has had no number or bracket yet, so that a number may still be an index or have a unit. */
    boolean beforeFirstNumber;

    Tokenizer(byte[] text) {
        this.text = text;
        markup = new Markup(text);
    }

    void moveTo(int position, int line) {
        to = position;
        this.line = line;
    }

    boolean atEnd() {
        return to >= text.length;
    }

    /** Nearly all of a large paste is digits before a space or a line end, so that case is kept short. */
    Token next() {
        int at = to;
        while (at < text.length && text[at] == ' ') {
            at++;
        }
        from = at;
        int number = 0;
        for (; at < text.length && text[at] >= '0' && text[at] <= '9'; at++) {
            number = withDigit(number, text[at]);
        }
        to = at;
        boolean lineEnd = at < text.length && text[at] == '\n';
        if (at > from && (lineEnd || (at < text.length && text[at] == ' '))) {
            value = number;
            beforeFirstNumber = false;
            return Token.NUMBER;
        }
        return lineEnd ? lineEnd() : any();
    }

    /** The character after the last token. */
    int peek() {
        return Token.narrow(Bytes.charAt(text, to));
    }

    /** Whether the mark just read is #, %, //, /* or --. */
    boolean startsComment() {
        boolean doubled = peek() == symbol;
        boolean inHtmlComment = from > 0 && text[from - 1] == '!';
        return switch (symbol) {
            case '#', '%' -> true;
            case '/' -> doubled || peek() == '*';
            case '-' -> doubled && !inHtmlComment && Bytes.charAt(text, to + 1) != '>';
            default -> false;
        };
    }

    private Token any() {
        Token token;
        to = from;
        do {
            from = to;
            symbol = peek();
            if (atEnd() || symbol == '\n' || symbol == '\r') {
                return lineEnd();
            }
            token = markup.at(from);
            if (token != null) {
                to = markup.end();
            } else {
                token = Token.of(symbol);
                token = token == Token.NUMBER ? number() : rest(token);
            }
        } while (token == Token.SPACE);
        return token;
    }

    private Token lineEnd() {
        symbol = '\n';
        if (!atEnd()) {
            to += text[to] == '\r' && to + 1 < text.length && text[to + 1] == '\n' ? 2 : 1;
            line++;
        }
        return Token.BREAK;
    }

    private Token rest(Token token) {
        step();
        if (beforeFirstNumber && symbol == '(' && takeListNumber()) {
            return Token.INDEX;
        }
        beforeFirstNumber &= token != Token.OPEN;
        if (token == Token.WORD) {
            return through(Token.WORD);
        }
        // Two dashes start a comment, but one is a sign.
        boolean signed = token == Token.MARK
                && Token.of(peek()) == Token.NUMBER
                && SIGNS.indexOf(symbol) >= 0
                && !(symbol == '-' && from > 0 && text[from - 1] == '-');
        return signed ? through(Token.FLAWED) : token;
    }

    /** Takes the rest of a "(1)" that stands before a number. */
    private boolean takeListNumber() {
        int end = Bytes.endOfAny(text, to, "0123456789");
        boolean found =
                end > to && Bytes.startsWith(text, end, ") ") && Token.of(Bytes.charAt(text, end + 2)) == Token.NUMBER;
        to = found ? end + 1 : to;
        return found;
    }

    private Token number() {
        for (value = 0; Token.of(peek()) == Token.NUMBER; step()) {
            value = withDigit(value, peek());
        }
        passZeroFraction();
        Token token = switch (Token.of(peek())) {
            case WORD -> beforeLetters();
            case MARK, CLOSE -> beforeMark();
            default -> Token.NUMBER;
        };
        beforeFirstNumber &= token != Token.NUMBER;
        return token;
    }

    /** A spreadsheet writes 5 as 5.0 or 5.00. With three zeros it could be five thousand. */
    private void passZeroFraction() {
        int end = Bytes.endOfAny(text, to + 1, "0");
        if (Bytes.charAt(text, to) == '.' && end > to + 1 && end <= to + ".00".length()) {
            Token next = Token.of(Bytes.charAt(text, end));
            boolean ends = next != Token.NUMBER && next != Token.WORD && (next != Token.MARK || markup.at(end) != null);
            to = ends ? end : to;
        }
    }

    /** Korean glues particles and counters to a number. Only 개 is sure to leave its value alone: 1만 is not 1. */
    private Token beforeLetters() {
        if (beforeFirstNumber && peek() == '개') {
            return Token.NUMBER;
        }
        boolean word = isSyllable(peek()) || Bytes.isOneOf(text, to, Bytes.endOfLatin(text, to), ORDINALS);
        return through(word ? Token.WORD : Token.FLAWED);
    }

    private Token beforeMark() {
        int mark = peek();
        int after = to + Bytes.widthAt(text, to);
        int following = Token.narrow(Bytes.charAt(text, after));
        if (Token.of(following) == Token.NUMBER) {
            return Token.of(mark) == Token.MARK ? through(Token.FLAWED) : Token.NUMBER;
        }
        if (beforeFirstNumber && (mark == '.' || mark == ')' || (mark == ':' && startsData(after + 1)))) {
            to = after;
            return Token.INDEX;
        }
        boolean arrow = mark == '-' && (following == '-' || following == '>');
        return ".%+-".indexOf(mark) >= 0 && !arrow ? through(Token.FLAWED) : Token.NUMBER;
    }

    private boolean startsData(int at) {
        Token token = Token.of(Bytes.charAt(text, at));
        return token != Token.WORD && token != Token.BREAK;
    }

    /** Takes the letters and digits that follow, and for a flawed number the marks among them too. */
    private Token through(Token token) {
        for (Token next = Token.of(peek()); ; next = Token.of(peek())) {
            boolean inner = token == Token.FLAWED && next == Token.MARK && markup.at(to) == null;
            if (next != Token.WORD && next != Token.NUMBER && !inner) {
                return token;
            }
            step();
        }
    }

    private void step() {
        to += Bytes.widthAt(text, to);
    }

    static int withDigit(int value, int digit) {
        return Math.min(value * 10 + digit - '0', OVERFLOW);
    }

    static boolean isSyllable(int character) {
        return character >= '가' && character <= '힣';
    }
}
