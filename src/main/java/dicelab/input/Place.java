package dicelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.text.Message;

/** A stretch of one line of a paste, to which a refusal or a notice points. */
public final class Place {
    private static final int LONGEST_MARK = 24;
    private static final int CONTEXT = 32;

    private final byte[] text;
    private final int line;
    private final int from;
    private final int to;

    Place(byte[] text, int line, int from, int to) {
        this.text = text;
        this.line = line;
        this.from = from;
        this.to = to;
    }

    /**
     * A refusal that quotes this place. The messages {@code key} and {@code key.mend} both get the line as {0}, what
     * stands here as {1}, and then the details.
     */
    public Refusal refusal(String key, Object... details) {
        Object[] arguments = new Object[details.length + 2];
        arguments[0] = line;
        arguments[1] = excerpt();
        System.arraycopy(details, 0, arguments, 2, details.length);
        return new Refusal(Message.of(key, arguments), Message.of(key + ".mend", arguments), this);
    }

    int line() {
        return line;
    }

    Tokenizer tokensAfter() {
        Tokenizer tokens = new Tokenizer(text);
        tokens.moveTo(to, line);
        return tokens;
    }

    /** Linear in the line. A byte order mark is not counted, since no text box shows it. */
    Refusal.Selection selection() {
        int start = from;
        while (start > 0 && !isLineEnd(start - 1)) {
            start--;
        }
        int column = new String(text, start, from - start, UTF_8).length();
        column -= start == 0 && from > 0 && Bytes.charAt(text, 0) == '\uFEFF' ? 1 : 0;
        return new Refusal.Selection(line, column, new String(text, from, to - from, UTF_8).length());
    }

    /** What stands here, without its middle if it is long. */
    String excerpt() {
        if (forward(from, LONGEST_MARK) >= to) {
            return shown(from, to);
        }
        return shown(from, forward(from, LONGEST_MARK * 2 / 3)) + "…" + shown(back(to, LONGEST_MARK / 4), to);
    }

    public Quote quote() {
        int start = back(from, CONTEXT);
        int end = forward(to, CONTEXT);
        String before = (start == 0 || isLineEnd(start - 1) ? "" : "…") + shown(start, from);
        return new Quote(line, before, excerpt(), shown(to, end) + (isLineEnd(end) ? "" : "…"));
    }

    private int forward(int start, int characters) {
        int at = start;
        for (int i = 0; i < characters && !isLineEnd(at); i++) {
            at += Bytes.widthAt(text, at);
        }
        return at;
    }

    private int back(int start, int characters) {
        int at = start;
        for (int i = 0; i < characters && at > 0 && !isLineEnd(at - 1); i++) {
            int limit = Math.max(0, at - 4);
            do {
                at--;
            } while (at > limit && Bytes.isInsideCharacter(text[at]) && !isLineEnd(at - 1));
        }
        return at;
    }

    private boolean isLineEnd(int at) {
        return at >= text.length || text[at] == '\n' || text[at] == '\r';
    }

    /** Control characters could drive a terminal or turn a page's text around, so none is passed on. */
    private String shown(int start, int end) {
        StringBuilder shown = new StringBuilder();
        for (int at = start; at < end; at += Bytes.widthAt(text, at)) {
            int character = Bytes.charAt(text, at);
            int type = Character.getType(character);
            if (character == '\t' || Token.of(character) == Token.BREAK) {
                shown.append(' ');
            } else if (type != Character.FORMAT) {
                shown.appendCodePoint(
                        type == Character.CONTROL || type == Character.SURROGATE ? Bytes.DAMAGED : character);
            }
        }
        return shown.toString();
    }
}
