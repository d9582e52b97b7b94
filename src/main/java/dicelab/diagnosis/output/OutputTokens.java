package dicelab.diagnosis.output;

import dicelab.Internal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Printout;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The tokens that a rule picks from an output. It counts them all, but keeps only one more than the input has steps or
 * the right output has tokens, so its size follows the input and not the output. It makes no object for a token.
 */
@Internal
public final class OutputTokens {
    private static final int MOST_DIGITS = 9;
    private static final int LONGEST_QUOTE = 100;

    private final String text;
    private final TokenRule rule;
    private final int limit;

    /** The value of a plain number of up to nine digits; for any other token, the complement of where it starts. */
    private final int[] kept;

    /** Where the other tokens end. Empty if there are none. */
    private int[] ends = {};

    private int count;

    private OutputTokens(String text, TokenRule rule, int limit) {
        this.text = text;
        this.rule = rule;
        this.limit = limit;
        kept = new int[Math.min(limit, text.length())];
        rule.forEachToken(text, this::add);
    }

    public static OutputTokens rightOutput(Input input) {
        byte[] output = input.outputBytes();
        int separators = 0;
        for (byte each : output) {
            separators += each <= ' ' ? 1 : 0;
        }
        String text = new String(output, StandardCharsets.US_ASCII);
        return new OutputTokens(text, TokenRule.ALL, Math.max(input.steps(), separators) + 1);
    }

    /** Every token of a program's output, to be compared with this right one. */
    public static OutputTokens printed(String text, OutputTokens right) {
        return new OutputTokens(text, TokenRule.ALL, right.limit);
    }

    /** A stretch of text that is short enough to show, and holds nothing that a terminal would obey. */
    static String quote(String text, int start, int end) {
        StringBuilder quote = new StringBuilder();
        text.substring(start, Math.min(end, start + 2 * LONGEST_QUOTE))
                .codePoints()
                .limit(LONGEST_QUOTE)
                .forEach(c -> quote.appendCodePoint(c == '\t' ? ' ' : visible(c)));
        return start + quote.length() < end ? quote + "…" : quote.toString();
    }

    /** The same text through another rule. */
    OutputTokens through(TokenRule other) {
        return new OutputTokens(text, other, limit);
    }

    public int count() {
        return count;
    }

    /** How many tokens the two have in common before they part. One of them must be a right output. */
    public int agreement(OutputTokens other) {
        int shorter = Math.min(count, other.count);
        int index = 0;
        while (index < shorter && isSame(index, other, index)) {
            index++;
        }
        return index;
    }

    public boolean matches(OutputTokens right) {
        return count == right.count && agreement(right) == count;
    }

    /** Whether some token is no number. */
    public boolean hasWords() {
        return ends.length > 0 && !TokenRule.onlyNumbers(text, 0, text.length());
    }

    /** How many lines of a right output hold only tokens before this one. */
    public int linesBefore(int index) {
        return (int) text.chars()
                .filter(c -> c <= ' ')
                .limit(index)
                .filter(c -> c == '\n')
                .count();
    }

    /** Whether a right output that is not empty lies in it, unbroken. Linear, by the Knuth-Morris-Pratt search. */
    boolean surrounds(OutputTokens right) {
        if (right.count == 0 || count <= right.count) {
            return false;
        }
        int[] fallbacks = new int[right.count];
        for (int i = 1; i < right.count; i++) {
            fallbacks[i] = right.extend(fallbacks[i - 1], right.kept[i], right.text, right.endOf(i), fallbacks);
        }
        int[] matched = {0};
        rule.forEachToken(text, (start, end) -> {
            if (matched[0] < right.count) {
                matched[0] = right.extend(matched[0], valueOf(start, end), text, end, fallbacks);
            }
        });
        return matched[0] == right.count;
    }

    /** Whether the tokens of a right output are among those that it kept, in order. */
    public boolean holdsInOrder(OutputTokens right) {
        int matched = 0;
        for (int i = 0; i < Math.min(count, kept.length) && matched < right.count; i++) {
            matched += isSame(i, right, matched) ? 1 : 0;
        }
        return matched == right.count;
    }

    /** Whether the two texts have the same characters in the same order, wherever their tokens end. */
    boolean hasCharactersOf(OutputTokens other) {
        return joined().compareTo(other.joined()) == 0;
    }

    /** The tokens from one index up to another, as they were written. */
    public List<String> quotes(int from, int to) {
        List<String> quotes = new ArrayList<>();
        int[] index = {0};
        rule.forEachToken(text, (start, end) -> {
            if (index[0] >= from && index[0] < to) {
                quotes.add(quote(text, start, end));
            }
            index[0]++;
        });
        return quotes;
    }

    /** The tokens that were not kept are read again, but only for a model that prints as many. */
    public Printout printout(Input input) {
        OutputTokens[] source = {this};
        return new Printout(input, Arrays.copyOf(kept, Math.min(count, kept.length)), count, index -> {
            if (index >= source[0].kept.length) {
                source[0] = new OutputTokens(text, rule, count);
            }
            int value = source[0].kept[index];
            return value >= 0 ? Integer.toString(value) : text.substring(~value, source[0].ends[index]);
        });
    }

    private void add(int start, int end) {
        if (count < kept.length) {
            kept[count] = valueOf(start, end);
            if (kept[count] < 0) {
                ends = ends.length == 0 ? new int[kept.length] : ends;
                ends[count] = end;
            }
        }
        count++;
    }

    private int endOf(int index) {
        return kept[index] < 0 ? ends[index] : 0;
    }

    private boolean isSame(int index, OutputTokens other, int otherIndex) {
        return isSame(index, other.kept[otherIndex], other.text, other.endOf(otherIndex));
    }

    /** Compares with a token of another text, given as {@link #kept} and {@link #ends} would hold it. */
    private boolean isSame(int index, int value, String source, int end) {
        if (kept[index] >= 0 || value >= 0) {
            return kept[index] == value;
        }
        int start = ~kept[index];
        int length = ends[index] - start;
        return length == end - ~value && text.regionMatches(start, source, ~value, length);
    }

    /** How many of its first tokens a text ends with, if it ended with this many and then gains one. */
    private int extend(int matched, int value, String source, int end, int[] fallbacks) {
        int length = matched;
        while (length > 0 && !isSame(length, value, source, end)) {
            length = fallbacks[length - 1];
        }
        return isSame(length, value, source, end) ? length + 1 : 0;
    }

    private StringBuilder joined() {
        StringBuilder joined = new StringBuilder();
        rule.forEachToken(text, (start, end) -> joined.append(text, start, end));
        return joined;
    }

    private int valueOf(int start, int end) {
        char first = text.charAt(start);
        boolean plain = end - start <= MOST_DIGITS && first != '-' && (first != '0' || end - start == 1);
        return plain && TokenRule.isNumber(text, start, end) ? Integer.parseInt(text, start, end, 10) : ~start;
    }

    private static int visible(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE ? 0xFFFD : c;
    }
}
