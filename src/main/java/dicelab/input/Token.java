package dicelab.input;

/** The kinds of piece that a paste is cut into. */
enum Token {
    /** Digits alone. */
    NUMBER,
    /** What was meant as a number but is not a plain one: -1, 1.5, 1O, 1/2. */
    FLAWED,
    /** The number of a list item: "1.", "1)", "(1)" or "1:". */
    INDEX,
    /** Letters, with any digits among them: "die1", "2116번", "1st". */
    WORD,
    /** What parts the cells of a table: a comma, a semicolon, a tab or a bar. */
    CELL,
    OPEN,
    CLOSE,
    QUOTE,
    /** Markup that shows nothing: a tag, or Markdown's bold. */
    STYLE,
    /** Any other punctuation or symbol. */
    MARK,
    /** No token: it only keeps others apart. */
    SPACE,
    /** The end of a line or of the text, or what stands for one: a {@code <br>}, or the {@code \n} of a string. */
    BREAK;

    private static final Token[] OF_ASCII = new Token[128];

    static {
        for (int character = 0; character < OF_ASCII.length; character++) {
            OF_ASCII[character] = ofAscii(character);
        }
    }

    /** Whether it was meant as a value. */
    boolean isNumeric() {
        return this == NUMBER || this == FLAWED;
    }

    /** Whether, between two numbers, it puts them in different rows. */
    boolean partsRows() {
        return this == OPEN || this == CLOSE || this == MARK;
    }

    /** The kind of token that a character starts. */
    static Token of(int character) {
        if (character < OF_ASCII.length) {
            return OF_ASCII[character];
        }
        if (narrow(character) != character) {
            return OF_ASCII[narrow(character)];
        }
        return switch (Character.getType(character)) {
            case Character.SPACE_SEPARATOR, Character.FORMAT -> SPACE;
            case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> BREAK;
            case Character.START_PUNCTUATION -> OPEN;
            case Character.END_PUNCTUATION -> CLOSE;
            case Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> QUOTE;
            case Character.OTHER_NUMBER -> character >= '①' && character <= '⑳' ? MARK : WORD;
            case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK -> WORD;
            default -> Character.isLetterOrDigit(character) || character == Bytes.DAMAGED ? WORD : MARK;
        };
    }

    /** The ASCII character for which a full-width or typographic one stands, or else the character itself. */
    static int narrow(int character) {
        if (character >= '！' && character <= '～') {
            return character - '！' + '!';
        }
        return switch (character) {
            case '、' -> ',';
            case '│' -> '|';
            case '−', '–', '—', '‐', '‑', '﹣' -> '-';
            // The Hangul filler and the blank Braille cell are how people force a space into a forum post.
            case 0x3164, 0x2800 -> ' ';
            case 0x85 -> '\f';
            default -> character;
        };
    }

    private static Token ofAscii(int character) {
        return switch (character) {
            case ' ', 0x1A -> SPACE;
            case '\n', '\r', '\f', 0x0B -> BREAK;
            case ',', ';', '\t', '|' -> CELL;
            case '(', '[', '{' -> OPEN;
            case ')', ']', '}' -> CLOSE;
            case '"', '\'', '`' -> QUOTE;
            default -> Character.isDigit(character) ? NUMBER : Character.isLetter(character) ? WORD : MARK;
        };
    }
}
