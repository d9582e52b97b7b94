package dicelab.web.site;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.puzzle.Exhibit;
import dicelab.text.Language;
import dicelab.text.Message;

/** An exhibit as a template shows it: a figure, also in HTML, and its caption. */
@Internal
public record CaptionedFigure(Figure drawn, Message caption) {

    public static CaptionedFigure of(Exhibit exhibit, Language language) {
        return new CaptionedFigure(exhibit.figure().apply(language), exhibit.sentence());
    }

    public String figure() {
        return drawn.html();
    }
}
