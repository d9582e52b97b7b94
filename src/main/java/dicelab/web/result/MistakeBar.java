package dicelab.web.result;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Feature;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Solution;
import dicelab.text.Message;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import dicelab.web.site.ViewOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code mistake=} adds around the picture, in HTML: a menu of mistakes, and the way from the slip to the wrong line. */
final class MistakeBar {
    private final Html html = new Html();
    private final PageRequest request;
    private final ResultStep at;
    private final Urls.Result urls;
    private final @Nullable String view;
    private final List<String> chosen;

    MistakeBar(PageRequest request, ResultStep at, @Nullable String view) {
        this.request = request;
        this.at = at;
        this.urls = at.urls(request);
        this.view = view;
        this.chosen = at.choices().get(ViewOption.MISTAKE);
    }

    /** Until a mistake is on show there is one link, since dozens would slow every result. */
    String menu() {
        if (!at.puzzle().offers(Feature.MISTAKES)) {
            return "";
        }
        Catalogue catalogue = at.puzzle().catalogue();
        if (chosen.isEmpty()) {
            link(List.of(catalogue.mistakes().get(0).id()), " id=\"show-mistake\" class=\"opener\"", say("show"));
            return html.toString();
        }
        html.tag("<details id=\"choose-mistake\" class=\"menu in-use\"><summary>")
                .text(say("menu"))
                .tag("</summary><div>");
        html.tag("<p>");
        link(List.of(), "", say("none"));
        html.tag("</p>");
        for (ViewOption.Value value : ViewOption.MISTAKE.valuesFor(at.puzzle())) {
            String name = value.name().in(request.language());
            List<String> toggled =
                    at.choices().toggled(ViewOption.MISTAKE, value.id()).get(ViewOption.MISTAKE);
            boolean shown = chosen.contains(value.id());
            html.tag("<p>");
            link(List.of(value.id()), shown ? " aria-current=\"true\"" : "", name);
            if (catalogue.model(toggled).isPresent()) {
                String label =
                        new Html().text(say(shown ? "remove" : "add", name)).toString();
                link(
                        toggled,
                        " class=\"also\" title=\"" + label + "\" aria-label=\"" + label + "\"",
                        shown ? "−" : "+");
            }
            html.tag("</p>");
        }
        return html.tag("</div></details>").toString();
    }

    String course(SideBySide.Course course) {
        boolean framed = ResultViews.EMBED.equals(view);
        html.tag("<p class=\"made\">");
        for (ViewOption.Value value : ViewOption.MISTAKE.valuesFor(at.puzzle())) {
            if (chosen.contains(value.id())) {
                html.link(
                        request.urls().mistake(at.puzzle().id(), value.id()),
                        framed ? " target=\"_blank\" rel=\"noopener\"" : "");
                html.text(value.name().in(request.language())).tag("</a> ");
            }
        }
        html.tag("</p>");
        boolean hidden = course.outcome() == SideBySide.Outcome.RIGHT_OUTPUT;
        if (hidden) {
            html.tag("<p id=\"not-shown\">").text(say("not-shown")).tag("</p>");
        }
        jump("to-slip", "slip", course.start(), course.slip());
        jump(
                "to-wrong-line",
                course.outcome() == SideBySide.Outcome.CRASH ? "crash" : "shows",
                course.start(),
                course.shows());
        if (!framed) {
            String action = request.urls().mistakeExample(at.puzzle().id(), String.join(",", chosen));
            html.tag("<form method=\"post\" action=\"").text(action).tag("\">");
            html.tag(view == null ? "" : "<input type=\"hidden\" name=\"view\" value=\"present\">");
            html.tag("<button id=\"fresh\" class=\"button\" name=\"fresh\" value=\"true\">")
                    .text(say("fresh"))
                    .tag("</button></form>");
        }
        return html.toString();
    }

    private void jump(String id, String key, @Nullable String start, @Nullable Integer step) {
        if (step != null) {
            Solution.Start shown = at.shownStart();
            boolean sameStart = start == null || (shown != null && shown.name().equals(start));
            String href = (sameStart ? urls : urls.from(start)).at(step).stepper(view);
            html.link(
                    href,
                    " id=\"" + id + "\" class=\"button\" data-go"
                            + (sameStart && step == at.step() ? " aria-current=\"step\"" : ""));
            html.text(say(key, step)).tag("</a>");
        }
    }

    private void link(List<String> ids, String attributes, String words) {
        html.link(urls.with(at.choices().with(ViewOption.MISTAKE, ids)).stepper(view), " data-go" + attributes);
        html.text(words).tag("</a>");
    }

    private String say(String key, Object... arguments) {
        return Message.of("result.mistake." + key, arguments).in(request.language());
    }
}
