package dicelab.web;

import static dicelab.web.Stencil.blank;

import dicelab.puzzle.Solution;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.Stencil.Filling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.unbescape.html.HtmlEscape;

/** A result at one step: as a page, on a projector, or in another site's frame. */
final class ResultPage {
    private static final String PRESENT = "present";
    private static final String EMBED = "embed";
    private static final long BYTES_OF_STENCILS = 8 << 20;

    private final Site site;
    private final SharedCache<Stencil> stencils = new SharedCache<>(BYTES_OF_STENCILS, Stencil::size);

    /** Drawing more steps at once than there are cores would finish no sooner, and would starve the store's writer. */
    private final Semaphore cores = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    /** {@code view} is null for the whole page, which alone tells what was {@code skipped} in a paste. */
    private record Asked(Visit visit, Position at, @Nullable String view, Stepper stepper, List<String> skipped) {}

    ResultPage(Site site) {
        this.site = site;
    }

    void addTo(Routes routes) {
        routes.page("/r/{id}", this::show);
    }

    private Reply show(Visit visit) {
        String view = visit.query().text("view").orElse(null);
        if (view != null && !view.equals(PRESENT) && !view.equals(EMBED)) {
            throw Problem.badParameter("view", List.of(PRESENT, EMBED));
        }
        Position at = Position.of(visit, site.links());
        Asked asked = new Asked(visit, at, view, new Stepper(visit, at, view), Notices.receive(visit));
        String shape = visit.language() + " " + visit.shareable(at.path()) + " "
                + asked.stepper().shape() + " " + asked.skipped().isEmpty();
        Stencil stencil = stencils.get(shape, () -> stencil(asked));

        cores.acquireUninterruptibly();
        try {
            Reply page = Reply.page(stencil.fill(filling(asked)), visit.language());
            if (view == null) {
                return Notices.forget(visit, at.path(), page);
            }
            return view.equals(EMBED) ? page.inAnyFrame() : page;
        } finally {
            cores.release();
        }
    }

    private Stencil stencil(Asked asked) {
        Visit visit = asked.visit();
        Position at = asked.at();
        Map<String, Object> model = new HashMap<>();
        model.put("title", blank("title"));
        model.put("inOtherLang", blank("inOtherLang"));
        model.put("puzzle", at.puzzle());
        model.put("name", name(at));
        model.put("summary", at.solution().summary());
        model.put("path", visit.base() + at.path());
        model.put("query", at.query(blank("step")) + visit.languageField());
        model.put("link", visit.shareable(at.path()));
        model.put("private", visit.isPrivate());
        model.put("stage", asked.stepper().stage());
        model.put("starts", asked.stepper().starts());
        model.put("hasStarts", !at.solution().starts().isEmpty());
        if (PRESENT.equals(asked.view())) {
            model.put("cue", blank("cue"));
        }
        if (asked.view() != null) {
            return new Stencil(site.templates().html(visit, Templates.BARE, "result/" + asked.view(), model));
        }
        addDetails(model, asked);
        return new Stencil(site.templates().html(visit, Templates.FRAMED, "result/page", model));
    }

    /** What the whole page has beyond the step itself. */
    private static void addDetails(Map<String, Object> model, Asked asked) {
        Position at = asked.at();
        Solution.Answer answer = at.solution().answer();
        model.put("answer", answer.first().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        model.put("answerIsCut", answer.count() > answer.first().size());
        model.put("answerIsList", answer.count() > 1);
        model.put("answerNote", answer.note());

        List<Message> pastLimits = at.solution().input().pastJudgeLimits();
        model.put("skipped", blank("skipped"));
        model.put("pastLimits", pastLimits);
        model.put("hasNotices", !pastLimits.isEmpty() || !asked.skipped().isEmpty());

        model.put("table", asked.stepper().table());
        model.put("startQuery", at.start() == null ? "" : "?start=" + at.start().name());
        String embedded = asked.visit().shareable(at.path() + at.query(blank("step")) + "&view=" + EMBED);
        model.put(
                "snippet",
                "<iframe src=\"" + HtmlEscape.escapeHtml4Xml(embedded)
                        + "\" title=\"Dice Lab\" width=\"100%\" height=\"600\"></iframe>");
    }

    private static Filling filling(Asked asked) {
        Position at = asked.at();
        Language language = asked.visit().language();
        Message title = Message.of("result.page.title", name(at), at.solution().summary(), at.step());
        Filling filling = new Filling().text("title", title.in(language));
        asked.stepper().fillStage(filling);
        if (asked.view() == null) {
            asked.stepper().fillTable(filling);
            filling.text("inOtherLang", asked.visit().inOtherLanguage());
            filling.html(
                    "skipped",
                    asked.skipped().stream()
                            .map(notice -> "<p>" + HtmlEscape.escapeHtml4Xml(notice) + "</p>\n")
                            .collect(Collectors.joining()));
        } else if (asked.view().equals(PRESENT)) {
            filling.text(
                    "cue", at.step() < at.lastStep() ? Guess.question(at).cue().in(language) : "");
        }
        return filling;
    }

    private static Message name(Position at) {
        return Message.of(at.puzzle() + ".page.name");
    }
}
