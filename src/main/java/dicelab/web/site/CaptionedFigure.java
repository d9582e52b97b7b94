package dicelab.web.site;

import dicelab.Internal;
import dicelab.puzzle.Exhibit;
import dicelab.text.Language;
import dicelab.text.Message;

/** An exhibit as a template shows it: a figure in HTML, and its caption. */
@Internal
public record CaptionedFigure(String figure, Message caption) {

    public static CaptionedFigure of(Exhibit exhibit, Language language) {
        return new CaptionedFigure(exhibit.figure().apply(language).html(), exhibit.sentence());
    }
}
