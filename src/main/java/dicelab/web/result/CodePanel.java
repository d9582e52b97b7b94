package dicelab.web.result;

import dicelab.puzzle.CodeStep;
import dicelab.puzzle.Listing;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.site.ResultStep;
import dicelab.web.site.SourceHtml;
import dicelab.web.site.ViewOption;

/** The solution that {@code code=} chooses, with the lines that a step ran and the values that it left. */
final class CodePanel {

    private CodePanel() {}

    /** Empty if none is chosen. */
    static String html(ResultStep at, Language language) {
        return at.choices().get(ViewOption.CODE).stream()
                .flatMap(id -> Listing.find(at.puzzle(), id).stream())
                .map(listing -> html(listing, at.trace().code(at.step(), listing), language))
                .findFirst()
                .orElse("");
    }

    private static String html(Listing listing, CodeStep step, Language language) {
        Html html = new Html()
                .tag(
                        "<div class=\"code-panel\"><pre id=\"code\" class=\"source\" tabindex=\"0\" role=\"group\" aria-label=\"");
        html.text(Message.of("result.code.listing", listing.name()).in(language))
                .tag("\">");
        html.tag(SourceHtml.of(listing, language, step.parts())).tag("</pre>");
        if (!step.calls().isEmpty()) {
            html.tag("<p id=\"calls\" class=\"values calls\"><span>")
                    .text(Message.of("result.code.calls").in(language));
            html.tag("<br>").text(step.signature()).tag("</span>");
            for (int i = 0; i < step.calls().size(); i++) {
                html.tag("<code>").text(step.calls().get(i)).tag("</code> ");
                if (i == 0 && step.callsLeftOut() > 0) {
                    html.tag("<small>")
                            .text(Message.of("result.code.more", step.callsLeftOut())
                                    .in(language))
                            .tag("</small> ");
                }
            }
            html.tag("</p>");
        }
        html.tag("<p id=\"variables\" class=\"values\"><span>")
                .text(Message.of("result.code.after").in(language))
                .tag("</span>");
        for (CodeStep.Variable variable : step.variables()) {
            html.tag(" <code>")
                    .text(variable.name())
                    .tag(" = <b>")
                    .text(variable.value())
                    .tag("</b></code>");
        }
        return html.tag("</p></div>").toString();
    }
}
