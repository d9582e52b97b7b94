package dicelab.input;

import dicelab.text.Message;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The numbers of a paste, in order. */
public final class Numbers {
    private final byte[] text;
    private int from;
    private int at;
    private int line = 1;

    public Numbers(byte[] text) {
        this.text = text;
    }

    public boolean hasNext() {
        for (; at < text.length && text[at] >= 0 && text[at] <= ' '; at++) {
            line += text[at] == '\n' ? 1 : 0;
        }
        return at < text.length;
    }

    public int line() {
        return line;
    }

    public int next(int min, int max) throws Refusal {
        boolean digits = hasNext();
        long value = 0;
        for (from = at; at < text.length && (text[at] < 0 || text[at] > ' '); at++) {
            digits &= text[at] >= '0' && text[at] <= '9';
            value = Math.min(value * 10 + (text[at] & 15), Integer.MAX_VALUE);
        }
        if (!digits || value < min || value > max) {
            throw refusal(Message.of("input.refusal.number", line, min, max));
        }
        return (int) value;
    }

    public Refusal refusal(Message problem) {
        Quote quote = new Quote(line, "", new String(text, from, Math.min(at - from, 20), StandardCharsets.UTF_8), "");
        return new Refusal(problem, Message.of("input.refusal.mend"), quote, null, List.of());
    }
}
