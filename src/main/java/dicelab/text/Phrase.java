package dicelab.text;

import java.text.MessageFormat;
import org.jspecify.annotations.Nullable;

/**
 * Words a pattern as {@link MessageFormat} does. Most patterns only put a string or a count in for {@code {0}}, and
 * those are filled without it: loading its locale data would take a tenth of the time of the largest {@code solve}.
 */
final class Phrase {
    private static final int DIGITS_IN_A_GROUP = 3;

    private final String pattern;
    private final Language language;
    private @Nullable MessageFormat general;

    Phrase(String pattern, Language language) {
        this.pattern = pattern;
        this.language = language;
    }

    String format(Object[] words) {
        String plain = pattern.indexOf('\'') < 0 ? fillPlain(words) : null;
        if (plain != null) {
            return plain;
        }
        if (general == null) {
            general = new MessageFormat(pattern, language.locale());
        }
        return general.format(words);
    }

    /** Null if some argument needs more than that. */
    private @Nullable String fillPlain(Object[] words) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', from)) {
            int index = pattern.indexOf('}', open) == open + 2 ? Character.digit(pattern.charAt(open + 1), 10) : -1;
            Object word = index >= 0 && index < words.length ? words[index] : null;
            if (word instanceof Integer count && count >= 0) {
                word = grouped(count);
            }
            if (!(word instanceof String)) {
                return null;
            }
            text.append(pattern, from, open).append(word);
            from = open + "{0}".length();
        }
        return text.append(pattern, from, pattern.length()).toString();
    }

    /** Both languages write 1,000,000. */
    private static String grouped(int count) {
        StringBuilder digits = new StringBuilder().append(count);
        for (int at = digits.length() - DIGITS_IN_A_GROUP; at > 0; at -= DIGITS_IN_A_GROUP) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}
