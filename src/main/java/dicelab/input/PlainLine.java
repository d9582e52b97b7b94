package dicelab.input;

/** A short cut for nearly every line of a large paste: digits and spaces alone, which need no tokens. */
final class PlainLine {

    private PlainLine() {}

    /** Fills the row from the line at which the tokens stand and moves them past it, if it is such a line. */
    static boolean read(Tokenizer tokens, Row row) {
        byte[] text = row.text;
        int at = tokens.to;
        int count = 0;
        int first = 0;
        int least = Integer.MAX_VALUE;
        int most = 0;
        int numbersTo = at;
        while (isDigit(text, at)) {
            int value = 0;
            do {
                value = Tokenizer.withDigit(value, text[at++]);
            } while (isDigit(text, at));
            first = count++ == 0 ? value : first;
            least = Math.min(least, value);
            most = Math.max(most, value);
            numbersTo = at;
            at += at < text.length && text[at] == ' ' ? 1 : 0;
        }
        at += at < text.length && text[at] == '\r' ? 1 : 0;
        if (count == 0 || at == text.length || text[at] != '\n') {
            return false;
        }
        row.clear(tokens.line, tokens.to);
        row.comments = 0;
        row.count = count;
        row.first = first;
        row.least = least;
        row.most = most;
        row.numbersFrom = tokens.to;
        row.numbersTo = numbersTo;
        tokens.moveTo(at + 1, tokens.line + 1);
        return true;
    }

    private static boolean isDigit(byte[] text, int at) {
        return at < text.length && text[at] >= '0' && text[at] <= '9';
    }
}
