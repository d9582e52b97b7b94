package dicelab.diagnosis;

import dicelab.puzzle.Input;
import dicelab.puzzle.Printout;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The pieces that a sieve picks from an output, as numbers. It counts them all, but keeps only one more than a program
 * could print, so its size follows the input and not the output.
 */
final class Sifted {
    /** Stands for a piece that no judge would take for a right number: a word, "-1", "07". */
    private static final int ODD = -1;

    private static final int ZEROS_TO_A_SURPRISE = 3;
    private static final int MOST_DIGITS = 9;
    private static final int LONGEST_QUOTE = 100;

    private final Input input;
    private final String text;
    private final Sieve sieve;
    private final int[] kept;
    private int count;

    Sifted(Input input, String text, Sieve sieve) {
        this.input = input;
        this.text = text;
        this.sieve = sieve;
        kept = new int[Math.min(input.steps() + 1, text.length())];
        sieve.sift(text, (start, end) -> {
            if (count < kept.length) {
                kept[count] = valueOf(start, end);
            }
            count++;
        });
    }

    static Sifted rightOutput(Input input) {
        return new Sifted(input, new String(input.outputBytes(), StandardCharsets.US_ASCII), Sieve.WORDS);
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

    /** The same text through another sieve. */
    Sifted through(Sieve other) {
        return new Sifted(input, text, other);
    }

    int count() {
        return count;
    }

    /** How many pieces the two have in common before they part. One of them must be a right output. */
    int agreement(Sifted other) {
        int shorter = Math.min(count, other.count);
        int mismatch = Arrays.mismatch(kept, 0, shorter, other.kept, 0, shorter);
        return mismatch < 0 ? shorter : mismatch;
    }

    boolean matches(Sifted right) {
        return count == right.count && agreement(right) == count;
    }

    /** Whether a right output that is not empty lies in it, unbroken. Linear, by the Knuth-Morris-Pratt search. */
    boolean surrounds(Sifted right) {
        if (right.count == 0 || count <= right.count) {
            return false;
        }
        int[] fallbacks = new int[right.count];
        for (int i = 1; i < right.count; i++) {
            fallbacks[i] = right.extend(fallbacks[i - 1], right.kept[i], fallbacks);
        }
        int[] matched = {0};
        sieve.sift(text, (start, end) -> {
            if (matched[0] < right.count) {
                matched[0] = right.extend(matched[0], valueOf(start, end), fallbacks);
            }
        });
        return matched[0] == right.count;
    }

    /** Whether the two texts have the same digits in the same order, wherever their numbers end. */
    boolean hasDigitsOf(Sifted other) {
        return digits().compareTo(other.digits()) == 0;
    }

    /** How many of its pieces are wrong. A 0 counts for less: it is what a face shows until something reaches it. */
    int surprises(Sifted right) {
        int zeros = 0;
        int others = 0;
        for (int i = 0; i < Math.min(count, kept.length); i++) {
            if (i >= right.count || kept[i] != right.kept[i]) {
                zeros += kept[i] == 0 ? 1 : 0;
                others += kept[i] == 0 ? 0 : 1;
            }
        }
        return others + zeros / ZEROS_TO_A_SURPRISE;
    }

    /** The pieces from one index up to another, as they were written. */
    List<String> quotes(int from, int to) {
        List<String> quotes = new ArrayList<>();
        int[] index = {0};
        sieve.sift(text, (start, end) -> {
            if (index[0] >= from && index[0] < to) {
                quotes.add(quote(text, start, end));
            }
            index[0]++;
        });
        return quotes;
    }

    Printout printout() {
        return new Printout(input, Arrays.copyOf(kept, Math.min(count, kept.length)));
    }

    /** How many of its first pieces a text ends with, if it ended with this many and then gains a value. */
    private int extend(int matched, int value, int[] fallbacks) {
        int length = matched;
        while (length > 0 && kept[length] != value) {
            length = fallbacks[length - 1];
        }
        return kept[length] == value ? length + 1 : 0;
    }

    private StringBuilder digits() {
        StringBuilder digits = new StringBuilder();
        sieve.sift(text, (start, end) -> digits.append(text, start, end));
        return digits;
    }

    private int valueOf(int start, int end) {
        char first = text.charAt(start);
        boolean plain = end - start <= MOST_DIGITS && first != '-' && (first != '0' || end - start == 1);
        return plain && Sieve.isNumber(text, start, end) ? Integer.parseInt(text, start, end, 10) : ODD;
    }

    private static int visible(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE ? 0xFFFD : c;
    }
}
