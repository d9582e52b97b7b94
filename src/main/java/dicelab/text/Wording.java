package dicelab.text;

import java.text.Format;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * One message in one language: a {@link MessageFormat} pattern. A Korean pattern may put a choice of particle, such as
 * {@code [을/를]}, after an argument; the one that suits the argument's sound is used. Its {@code {0}번째} reads
 * 첫 번째 when the argument is 1.
 */
final class Wording {
    private static final Pattern ORDINAL = Pattern.compile("\\{([0-9])(?:,number,#)?}번째");

    private final Language language;
    private final String pattern;

    /** The pattern cut at its particles, and parsed on first use. Guarded by this: a MessageFormat is not thread-safe. */
    private final List<MessageFormat> pieces = new ArrayList<>();

    private final List<Particle> particles = new ArrayList<>();

    Wording(String pattern, Language language) {
        this.pattern = pattern;
        this.language = language;
    }

    String format(List<Object> arguments) {
        if (pattern.indexOf('{') < 0) {
            return pattern;
        }
        Object[] words = new Object[arguments.size()];
        for (int i = 0; i < words.length; i++) {
            words[i] = wordFor(arguments.get(i));
        }
        return (pattern.contains("}번째") ? withFirstSpeltOut(words) : this).fill(words);
    }

    /** Changes the pattern and not the result, in which a user's own words may be quoted. */
    private Wording withFirstSpeltOut(Object[] words) {
        String spelt = ORDINAL.matcher(pattern).replaceAll(ordinal -> {
            int argument = Integer.parseInt(ordinal.group(1));
            return argument < words.length && words[argument].toString().equals("1") ? "첫 번째" : "$0";
        });
        return spelt.equals(pattern) ? this : new Wording(spelt, language);
    }

    private Object wordFor(Object argument) {
        if (argument instanceof Message message) {
            return message.in(language);
        }
        if (argument instanceof List<?> list) {
            StringJoiner joined = new StringJoiner(", ");
            for (Object item : list) {
                joined.add(wordFor(item).toString());
            }
            return joined.toString();
        }
        return argument;
    }

    private synchronized String fill(Object[] words) {
        if (pieces.isEmpty()) {
            parse();
        }
        StringBuilder text = new StringBuilder(pieces.get(0).format(words));
        for (int i = 0; i < particles.size(); i++) {
            text.append(particles.get(i).after(text)).append(pieces.get(i + 1).format(words));
        }
        return text.toString();
    }

    private MessageFormat piece(String part) {
        MessageFormat piece = new MessageFormat(part, language.locale());
        Format[] formats = piece.getFormats();
        for (int i = 0; i < formats.length; i++) {
            if (formats[i] == null) {
                piece.setFormat(i, new PlainArgument());
            }
        }
        return piece;
    }

    private void parse() {
        int from = 0;
        for (int at = pattern.indexOf('['); at >= 0; at = pattern.indexOf('[', at + 1)) {
            for (Particle particle : Particle.values()) {
                if (pattern.startsWith(particle.marker(), at)) {
                    pieces.add(piece(pattern.substring(from, at)));
                    particles.add(particle);
                    from = at + particle.marker().length();
                }
            }
        }
        pieces.add(piece(pattern.substring(from)));
    }
}
