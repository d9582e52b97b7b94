package dicelab.input;

/** Reads what follows the numbers of a row, and tells a note from a slip of the keyboard. */
final class Note {
    private static final String LOOK_LIKE_DIGITS = "lIOoㅣㅇ";

    /** Marks that may stand for a lost value or a sign, and so do not explain the numbers after them. */
    private static final String DOUBTFUL = "?-+.…~_&!@$^";

    private static final int WORDS_IN_A_SENTENCE = 3;

    private final Tokenizer tokens;
    private final Row row;

    Note(Tokenizer tokens, Row row) {
        this.tokens = tokens;
        this.row = row;
    }

    /** Reads from the token just read to the end of the row. */
    void read(Token first) {
        int from = tokens.from;
        int firstTo = tokens.to;
        boolean comment = first == Token.MARK && isComment();
        boolean doubtful = first == Token.MARK && !comment && isDoubtful();
        int words = 0;
        int numbers = 0;
        for (Token token = first; token != Token.BREAK; token = tokens.next()) {
            words += token == Token.WORD ? 1 : 0;
            numbers += token.isNumeric() ? 1 : 0;
            row.noteTo = tokens.to;
        }
        if (words + numbers == 0) {
            row.marked = true;
        } else if (first == Token.WORD ? words == 1 && interrupts(from, firstTo, numbers) : doubtful && words == 0) {
            row.flaw(from, firstTo);
            row.count += numbers + 1;
            row.numbersTo = row.noteTo;
        } else {
            row.noteFrom = from;
            row.noteIsComment = comment;
            row.noteHasNumbers = numbers > 0;
            row.noteExplains = words >= WORDS_IN_A_SENTENCE || isSignAt(from);
        }
    }

    private boolean isComment() {
        return tokens.startsComment() || "/*<←".indexOf(tokens.symbol) >= 0;
    }

    private boolean isDoubtful() {
        return DOUBTFUL.indexOf(tokens.symbol) >= 0 && tokens.peek() != '>';
    }

    private boolean isSignAt(int at) {
        return ":=".indexOf(Bytes.charAt(row.text, at)) >= 0;
    }

    /** Whether one word, with only numbers after it, stands in the middle of the data and not after it. */
    private boolean interrupts(int from, int to, int numbersAfter) {
        if (isSignAt(to)) {
            return false;
        }
        return isSlip(row.text, from, to, numbersAfter)
                || (numbersAfter > 1 && Heading.of(row.text, from, to) != Heading.OUTPUT);
    }

    /** Whether a word is a stray letter that stands for a number: any before numbers, or one that looks like a digit. */
    static boolean isSlip(byte[] text, int from, int to, int numbersAfter) {
        int letters = 0;
        int letter = 0;
        for (int at = from; at < to && letters < 2; at += Bytes.widthAt(text, at)) {
            int character = Bytes.charAt(text, at);
            if (Token.of(character) == Token.WORD) {
                letters++;
                letter = character;
            }
        }
        return letters == 1
                && !Tokenizer.isSyllable(letter)
                && (numbersAfter > 0 || LOOK_LIKE_DIGITS.indexOf(letter) >= 0);
    }
}
