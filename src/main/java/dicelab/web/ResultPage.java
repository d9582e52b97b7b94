package dicelab.web;

import dicelab.puzzle.Solution;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.unbescape.html.HtmlEscape;

/** A result at one step: as a page, on a projector, or in another site's frame. */
record ResultPage(Site site) {
    private static final String PRESENT = "present";
    private static final String EMBED = "embed";

    void addTo(Routes routes) {
        routes.page("/r/{id}", this::show);
        routes.page("/r/{id}/qr.svg", this::qrCode);
    }

    private Reply show(Visit visit) {
        String view = visit.query().text("view").orElse(null);
        if (view != null && !view.equals(PRESENT) && !view.equals(EMBED)) {
            throw Problem.badParameter("view", List.of(PRESENT, EMBED));
        }
        Position at = Position.of(visit, site.links());
        Solution solution = at.solution();
        Stepper stepper = new Stepper(visit, at, view);
        Message name = Message.of(at.puzzle() + ".page.name");
        Message title = Message.of("result.page.title", name, solution.summary(), at.step());

        Map<String, Object> model = new HashMap<>();
        model.put("id", at.id());
        model.put("puzzle", at.puzzle());
        model.put("name", name);
        model.put("summary", solution.summary());
        model.put("path", visit.base() + at.path());
        model.put("query", at.query(at.step()) + visit.languageField());
        model.put("link", visit.shareable(at.path()));
        model.put("private", visit.isPrivate());
        model.put("stage", stepper.stage());
        model.put("starts", stepper.starts());
        model.put("hasStarts", !solution.starts().isEmpty());
        model.put("presented", PRESENT.equals(view));
        if (PRESENT.equals(view) && at.step() < at.lastStep()) {
            model.put("cue", Guess.question(at).cue());
        }
        if (view != null) {
            Reply reply = site.templates().barePage(visit, "result/" + view, title, model);
            return view.equals(EMBED) ? reply.inAnyFrame() : reply;
        }
        addDetails(model, visit, at);
        model.put("table", stepper.table());
        return Notices.forget(visit, at.path(), site.templates().page(visit, "result/page", title, model));
    }

    /** What the whole page has beyond the step itself. */
    private static void addDetails(Map<String, Object> model, Visit visit, Position at) {
        Solution.Answer answer = at.solution().answer();
        model.put("answer", answer.first().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        model.put("answerIsCut", answer.count() > answer.first().size());
        model.put("answerIsList", answer.count() > 1);
        model.put("answerNote", answer.note());

        List<Object> notices = new ArrayList<>(Notices.receive(visit));
        notices.addAll(at.solution().input().pastJudgeLimits());
        model.put("notices", notices);
        model.put("hasNotices", !notices.isEmpty());

        model.put("startQuery", at.start() == null ? "" : "?start=" + at.start().name());
        String embedded = visit.shareable(at.path() + at.query(at.step()) + "&view=" + EMBED);
        model.put(
                "snippet",
                "<iframe src=\"" + HtmlEscape.escapeHtml4Xml(embedded)
                        + "\" title=\"Dice Lab\" width=\"100%\" height=\"600\"></iframe>");
    }

    private Reply qrCode(Visit visit) {
        Position at = Position.of(visit, site.links());
        String link = visit.shareable(at.path());
        String name = Message.of("result.share.qr", link).in(visit.language());
        return Reply.of(Reply.SVG, QrCode.svg(link, name)).named(at.puzzle() + "-" + at.id() + "-qr.svg");
    }
}
