package dicelab.web.diagnosis;

import dicelab.puzzle.Exhibit;
import dicelab.text.Language;
import dicelab.web.site.CaptionedFigure;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An exhibit, drawn at once in every language, so that the traces behind it need not be kept. */
record DrawnExhibit(Map<Language, CaptionedFigure> drawn) {

    static DrawnExhibit of(Exhibit exhibit) {
        Map<Language, CaptionedFigure> drawn = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            drawn.put(language, CaptionedFigure.of(exhibit, language));
        }
        return new DrawnExhibit(drawn);
    }

    CaptionedFigure in(Language language) {
        return Objects.requireNonNull(drawn.get(language));
    }

    static long characters(@Nullable DrawnExhibit exhibit) {
        return exhibit == null
                ? 0
                : exhibit.drawn.values().stream()
                        .mapToLong(each -> each.figure().length())
                        .sum();
    }
}
