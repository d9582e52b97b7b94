package dicelab.drawing.raster;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.drawing.Picture;
import dicelab.text.Language;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The server's font that pictures are written in. Words that it cannot write are drawn in {@link StrokeLetters}.
 *
 * @param writes whether it has every letter of some words
 */
@Internal
public record Typeface(String family, Predicate<String> writes) {
    /** For a server with no fonts, or without the libraries that read them. */
    public static final Typeface NONE = new Typeface("", words -> false);

    private static final String LATIN = "Dice 123";
    private static final String HANGUL = "주사위 맞닿은 윗면 123";

    /** The best that is installed. It takes a moment, so keep the answer. */
    public static Typeface installed() {
        // Without this, Java would try to reach any display that the environment names.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        return best(Typeface::all);
    }

    /** The first that writes Korean, or else the first that writes English. */
    public static Typeface best(Supplier<List<Typeface>> candidates) {
        try {
            List<Typeface> all = candidates.get();
            return first(all, HANGUL).or(() -> first(all, LATIN)).orElse(NONE);
        } catch (RuntimeException | LinkageError | InternalError e) {
            // Which of these Java throws depends on its version, and on whether fonts or libraries are missing.
            return NONE;
        }
    }

    /** The language that a picture can be written in, for someone who asks for this one. */
    public Language languageFor(Language wanted) {
        return wanted == Language.KO && !writes.test(HANGUL) ? Language.EN : wanted;
    }

    private static Optional<Typeface> first(List<Typeface> all, String words) {
        return all.stream().filter(each -> each.writes.test(words)).findFirst();
    }

    /** Those that the style sheet names come first, then other plain ones. */
    private static List<Typeface> all() {
        String named = new Picture(Figure.of(), "", "", "").elements().attr("font-family");
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames())
                .sorted(Comparator.comparing((String family) -> !named.contains("'" + family + "'"))
                        .thenComparing(family -> !family.matches("(?!.*Mono).*(Sans|Gothic).*")))
                .map(family -> {
                    Font font = new Font(family, Font.PLAIN, 1);
                    return new Typeface(family, words -> font.canDisplayUpTo(words) < 0);
                })
                .toList();
    }
}
