package dicelab.web.result;

import dicelab.puzzle.Solution.Start;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import dicelab.web.site.ViewChoices;
import dicelab.web.site.ViewOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The links to other ways of seeing the same step, in HTML: the starts, and a menu for each {@link ViewOption}. */
final class Choosers {
    private final Html html = new Html();
    private final ResultStep at;
    private final Urls.Result urls;
    private final Language language;
    private final @Nullable String view;

    private Choosers(PageRequest request, ResultStep at, @Nullable String view) {
        this.at = at;
        this.urls = at.urls(request);
        this.language = request.language();
        this.view = view;
    }

    /** An embed shows what its author chose, and has room for the starts alone. */
    static String html(PageRequest request, ResultStep at, @Nullable String view) {
        Choosers choosers = new Choosers(request, at, view);
        choosers.starts();
        if (!ResultViews.EMBED.equals(view)) {
            choosers.menu(ViewOption.CODE);
            choosers.html.tag(new MistakeBar(request, at, view).menu());
        }
        if (ResultViews.PRESENT.equals(view)) {
            HeldBack.in(at).ifPresent(choosers::reveal);
        }
        return choosers.html.toString();
    }

    private void starts() {
        if (at.solution().starts().isEmpty()) {
            return;
        }
        String label = say("result.page.starts");
        html.tag("<nav id=\"starts\" class=\"starts\" aria-label=\"").text(label);
        html.tag("\"><span>").text(label).tag("</span>");
        for (Start start : at.solution().starts()) {
            boolean best = start.best() && !HeldBack.TOTALS.isHidden(at, view);
            String marks =
                    (start.equals(at.shownStart()) ? " aria-current=\"true\"" : "") + (best ? " class=\"best\"" : "");
            html.link(urls.from(start.name()).stepper(view), " data-go" + marks);
            html.tag("<b>").text(start.name()).tag("</b>");
            if (best) {
                html.tag("<span class=\"unseen\">")
                        .text(say("result.page.best"))
                        .tag("</span>");
            }
            html.tag("</a>");
        }
        html.tag("</nav>");
    }

    private void reveal(HeldBack what) {
        String href =
                urls.with(at.choices().toggled(ViewOption.SHOW, what.id())).stepper(view);
        html.link(href, " id=\"reveal\" class=\"button\" data-go");
        html.text(say("result.option." + (what.isHidden(at, view) ? "show." : "hide.") + what.id()))
                .tag("</a>");
    }

    /** Each value's link chooses it, or takes it back if it is chosen. */
    private void menu(ViewOption option) {
        List<ViewOption.Value> values = option.valuesFor(at.puzzle());
        if (values.isEmpty()) {
            return;
        }
        ViewChoices choices = at.choices();
        List<String> chosen = choices.get(option);
        String label = values.stream()
                .filter(value -> chosen.equals(List.of(value.id())))
                .map(value -> value.name().in(language))
                .findAny()
                .orElseGet(() -> say("result.option." + option.field()));
        html.tag("<details id=\"choose-" + option.field() + "\" class=\"menu" + (chosen.isEmpty() ? "" : " in-use"));
        html.tag("\"><summary>").text(label).tag("</summary><div>");
        for (ViewOption.Value value : values) {
            String href = urls.with(choices.toggled(option, value.id())).stepper(view);
            html.link(href, chosen.contains(value.id()) ? " data-go aria-current=\"true\"" : " data-go");
            html.text(value.name().in(language)).tag("</a>");
        }
        html.tag("</div></details>");
    }

    private String say(String key) {
        return Message.of(key).in(language);
    }
}
