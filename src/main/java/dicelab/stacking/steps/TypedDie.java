package dicelab.stacking.steps;

import dicelab.input.Refusal;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.text.Message;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads one die from a text field. Its numbers may run together, since a phone's number pad has no space bar. */
final class TypedDie {
    private static final Pattern WORD = Pattern.compile("[^\\s,]+");
    private static final Pattern DIGIT = Pattern.compile("[0-9]");
    private static final int LONGEST_QUOTE = 12;

    private TypedDie() {}

    static Die read(String typed) throws Refusal {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        List<String> words = all(WORD, text);
        if (words.size() < Die.FACES && String.join("", words).matches("[0-9]+")) {
            words = all(DIGIT, text);
        }
        if (words.size() != Die.FACES) {
            throw refusal("count", words.size());
        }
        int[] values = new int[Die.FACES];
        for (Face face : Face.values()) {
            String word = words.get(face.ordinal());
            if (!word.matches("[1-6]")) {
                throw refusal("value", face.name(), quote(word));
            }
            values[face.ordinal()] = Integer.parseInt(word);
        }
        requireEachOnce(values);
        return Die.of(values);
    }

    private static void requireEachOnce(int[] values) throws Refusal {
        List<Integer> shown = Arrays.stream(values).boxed().toList();
        for (Face face : Face.values()) {
            int value = values[face.ordinal()];
            Face first = Face.values()[shown.indexOf(value)];
            if (first != face) {
                List<Integer> missing = IntStream.rangeClosed(1, Die.FACES)
                        .filter(each -> !shown.contains(each))
                        .boxed()
                        .toList();
                throw refusal("twice", first.name(), face.name(), value, missing);
            }
        }
    }

    private static List<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }

    private static String quote(String word) {
        return word.codePointCount(0, word.length()) <= LONGEST_QUOTE
                ? word
                : word.substring(0, word.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }

    private static Refusal refusal(String key, Object... arguments) {
        return new Refusal(
                Message.of("stacking.whatif.refused." + key, arguments), Message.of("stacking.whatif.refused.mend"));
    }
}
