package dicelab.web;

import dicelab.puzzle.Solution.Start;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the templates need to show one step and lead to the others. Every link keeps the start, view and language. */
final class Stepper {
    private static final int ROWS_A_PAGE = 20;

    private final Position at;
    private final Trace trace;
    private final Language language;
    private final String page;
    private final Map<String, String> kept = new HashMap<>();
    private final String rest;

    /** A link to one of the starts. */
    record StartLink(String name, int total, boolean best, boolean current, String href) {}

    Stepper(Visit visit, Position at, @Nullable String view) {
        this.at = at;
        trace = at.trace();
        language = visit.language();
        page = visit.base() + at.path();
        if (view != null) {
            kept.put("view", view);
        }
        visit.chosenLanguage().ifPresent(chosen -> kept.put("lang", chosen.code()));
        StringBuilder query = new StringBuilder();
        kept.forEach((name, value) -> query.append('&').append(name).append('=').append(value));
        // Without scripts each step is a new page, which a phone should open at the picture.
        rest = query + (view == null ? "#stage" : "");
        if (at.start() != null) {
            kept.put("start", at.start().name());
        }
    }

    /** The picture, its sentence and the controls. */
    Map<String, Object> stage() {
        int step = at.step();
        Map<String, Object> stage = new HashMap<>();
        stage.put("figure", trace.figure(step, language).html());
        stage.put("sentence", trace.sentence(step));
        stage.put("step", step);
        stage.put("lastStep", at.lastStep());
        stage.put("page", page);
        stage.put("kept", kept);
        if (step > 0) {
            stage.put("first", href(0));
            stage.put("previous", href(step - 1));
        } else {
            stage.put("atFirst", "true");
        }
        if (step < at.lastStep()) {
            stage.put("next", href(step + 1));
            stage.put("last", href(at.lastStep()));
        } else {
            stage.put("atLast", "true");
        }
        return stage;
    }

    /** The page of the step table that holds the current step. The first has step 0 as well. */
    Map<String, Object> table() {
        int before = Math.max(0, at.step() - 1) / ROWS_A_PAGE * ROWS_A_PAGE;
        int first = before == 0 ? 0 : before + 1;
        int last = Math.min(at.lastStep(), before + ROWS_A_PAGE);
        Map<String, Object> table = new HashMap<>();
        table.put("columns", trace.columns());
        table.put("rows", StepRows.html(trace.rows(first, last, language), at.step(), this::href));
        table.put("title", Message.of(first == last ? "result.table.title.one" : "result.table.title", first, last));
        if (first > 0) {
            table.put("earlier", href(first - ROWS_A_PAGE));
        }
        if (last < at.lastStep()) {
            table.put("later", href(last + 1));
        }
        return table;
    }

    List<StartLink> starts() {
        List<Start> starts = at.solution().starts();
        Start shown = at.start() != null
                ? at.start()
                : starts.stream().filter(Start::best).findFirst().orElse(null);
        List<StartLink> links = new ArrayList<>();
        for (Start start : starts) {
            String query = new Position(at.id(), at.solution(), start, at.step()).query(at.step());
            links.add(
                    new StartLink(start.name(), start.total(), start.best(), start.equals(shown), page + query + rest));
        }
        return links;
    }

    private String href(int step) {
        return page + at.query(step) + rest;
    }
}
