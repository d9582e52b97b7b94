package dicelab.web;

import static dicelab.web.Stencil.blank;

import dicelab.puzzle.Solution.Start;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.Stencil.Filling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the templates need to show one step and lead to the others, with a blank for all that changes from step to step.
 * Every link keeps the start, view and language.
 */
final class Stepper {
    private static final int ROWS_A_PAGE = 20;

    private final Position at;
    private final Trace trace;
    private final Language language;
    private final String page;
    private final Map<String, String> kept = new TreeMap<>();
    private final String rest;

    /** The page of the table that holds the current step. The first has step 0 as well. */
    private final int firstRow;

    private final int lastRow;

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
        // Without scripts each step is a new page, which a phone should open at the picture.
        rest = view == null ? visit.languageField() + "#stage" : "&view=" + view + visit.languageField();
        if (at.start() != null) {
            kept.put("start", at.start().name());
        }
        int rowsBefore = Math.max(0, at.step() - 1) / ROWS_A_PAGE * ROWS_A_PAGE;
        firstRow = rowsBefore == 0 ? 0 : rowsBefore + 1;
        lastRow = Math.min(at.lastStep(), rowsBefore + ROWS_A_PAGE);
    }

    /** Two steps of one result share a stencil if this is the same for both. */
    String shape() {
        return kept + " " + List.of(at.step() > 0, at.step() < at.lastStep(), firstRow > 0, lastRow < at.lastStep());
    }

    /** The picture, its sentence and the controls. */
    Map<String, Object> stage() {
        Map<String, Object> stage = new HashMap<>();
        stage.put("figure", blank("figure"));
        stage.put("sentence", blank("sentence"));
        stage.put("step", blank("step"));
        stage.put("lastStep", at.lastStep());
        stage.put("page", page);
        stage.put("kept", kept);
        if (at.step() > 0) {
            stage.put("first", href(0));
            stage.put("previous", href(blank("previous")));
        } else {
            stage.put("atFirst", "true");
        }
        if (at.step() < at.lastStep()) {
            stage.put("next", href(blank("next")));
            stage.put("last", href(at.lastStep()));
        } else {
            stage.put("atLast", "true");
        }
        return stage;
    }

    void fillStage(Filling filling) {
        int step = at.step();
        filling.text("step", step).text("previous", step - 1).text("next", step + 1);
        filling.html("figure", trace.figure(step, language).html());
        filling.text("sentence", trace.sentence(step).in(language));
    }

    Map<String, Object> table() {
        Map<String, Object> table = new HashMap<>();
        table.put("columns", trace.columns());
        table.put("rows", blank("rows"));
        table.put("title", blank("rowsTitle"));
        if (firstRow > 0) {
            table.put("earlier", href(blank("earlier")));
        }
        if (lastRow < at.lastStep()) {
            table.put("later", href(blank("later")));
        }
        return table;
    }

    void fillTable(Filling filling) {
        String title = firstRow == lastRow ? "result.table.title.one" : "result.table.title";
        filling.text("rowsTitle", Message.of(title, firstRow, lastRow).in(language));
        filling.text("earlier", firstRow - ROWS_A_PAGE).text("later", lastRow + 1);
        filling.html("rows", StepRows.html(trace.rows(firstRow, lastRow, language), at.step(), this::href));
    }

    List<StartLink> starts() {
        Start shown = at.shownStart();
        List<StartLink> links = new ArrayList<>();
        for (Start start : at.solution().starts()) {
            String href = page + at.from(start).query(blank("step")) + rest;
            links.add(new StartLink(start.name(), start.total(), start.best(), start.equals(shown), href));
        }
        return links;
    }

    private String href(Object step) {
        return page + at.query(step) + rest;
    }
}
