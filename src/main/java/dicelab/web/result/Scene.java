package dicelab.web.result;

import dicelab.Internal;
import dicelab.puzzle.Exhibit;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.site.ResultStep;

/**
 * What the stage shows of one step, on the page, the projector, the embed and the player's fragment alike. This is where
 * the view's choices take effect.
 *
 * @param figure HTML
 * @param beside HTML for a panel that stands beside the figure, or on a phone under it; empty for none
 */
@Internal
public record Scene(String figure, Message sentence, String beside) {

    /** As the projector shows it, which holds the totals back. */
    public static Scene asProjected(ResultStep at, Language language) {
        return of(at, language, HeldBack.TOTALS.isHidden(at, ResultViews.PRESENT));
    }

    public static Scene of(ResultStep at, Language language, boolean hidesTotals) {
        Exhibit shown = at.exhibits(hidesTotals).apply(at.step());
        return new Scene(shown.figure().apply(language).html(), shown.sentence(), CodePanel.html(at, language));
    }
}
