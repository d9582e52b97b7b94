package dicelab.diagnosis.kit;

/** Keeps a kit small: writes a part of an input that comes N times running as <code>{PART}*N</code>. */
final class Repeats {
    /** A shorter input is easier to read as it is. */
    private static final int SHORTEST_FOLDED = 400;

    private static final int LONGEST_PART = 2_000;
    private static final int LEAST_SAVED = 60;

    private Repeats() {}

    static String fold(String text) {
        if (text.length() < SHORTEST_FOLDED) {
            return text;
        }
        StringBuilder folded = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            // A part starts with white space, so that no digit can follow its count.
            int length = Character.isWhitespace(text.charAt(at)) ? bestPart(text, at) : 0;
            if (length == 0) {
                folded.append(text.charAt(at++));
            } else {
                int times = 1 + repeated(text, at, length) / length;
                folded.append('{').append(text, at, at + length).append("}*").append(times);
                at += times * length;
            }
        }
        return folded.toString();
    }

    /** The length of the part whose repeats from here save most, or 0. */
    private static int bestPart(String text, int at) {
        int best = 0;
        int mostSaved = LEAST_SAVED;
        for (int length = 1; length <= LONGEST_PART && at + 2 * length < text.length(); length++) {
            int saved = best > 0 && length % best == 0 ? 0 : repeated(text, at, length) / length * length;
            if (saved > mostSaved) {
                best = length;
                mostSaved = saved;
            }
        }
        return best;
    }

    /** How far the text from here on matches itself one part later, less the one character that must follow. */
    private static int repeated(String text, int at, int length) {
        int same = 0;
        while (at + length + same < text.length() && text.charAt(at + same) == text.charAt(at + length + same)) {
            same++;
        }
        return Math.max(0, same - 1);
    }
}
