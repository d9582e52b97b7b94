package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.Input;
import dicelab.puzzle.Trace;
import dicelab.puzzle.Worksheet;
import dicelab.store.Kind;
import dicelab.text.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A result as three sheets of paper: steps to work, a die to cut out, and the key. It starts after {@code step}. */
record WorksheetPage(Site site) {

    /** The room for the input's text, beside the picture. */
    private static final int LINES = 15;

    /** A long table takes some of that room. */
    private static final int LINES_AND_STEPS = 30;

    private static final int CHARACTERS_A_LINE = 40;

    Reply show(Visit visit) {
        Position at = Position.of(visit, site.links());
        Input input = at.solution().input();
        Trace trace = at.trace();
        int after = Math.min(at.step(), at.lastStep() - 1);
        Worksheet sheet = site.puzzles().of(input).worksheet(trace, after, visit.language());
        Message name = Message.of(at.puzzle() + ".page.name");
        Map<String, Object> model = new HashMap<>();
        model.put("puzzle", at.puzzle());
        model.put("id", at.id());
        model.put("name", name);
        model.put("summary", at.solution().summary());
        model.put("sheet", sheet);
        model.put("ending", trace.figure(sheet.last(), visit.language()).html());
        model.put("result", visit.base() + at.path() + at.query(after));
        model.put("link", visit.shareable(at.path()));
        text(at, Math.min(LINES, LINES_AND_STEPS - sheet.lines().size())).ifPresent(text -> model.put("text", text));
        if (sheet.lines().size() < at.lastStep()) {
            model.put("stretch", stretch(visit, at, sheet));
        }
        Message title = Message.of("worksheet.page.title", name, at.solution().summary());
        return site.templates().page(visit, "worksheet/page", title, model);
    }

    /** Which of the steps this sheet has, and the way to the others. */
    private static Map<String, Object> stretch(Visit visit, Position at, Worksheet sheet) {
        String page = visit.base() + at.path() + "/worksheet";
        Map<String, Object> stretch = new HashMap<>();
        stretch.put("words", Message.of("worksheet.page.stretch", sheet.first(), sheet.last(), at.lastStep()));
        stretch.put("page", page);
        stretch.put("latest", at.lastStep() - 1);
        if (at.start() != null) {
            stretch.put("start", at.start().name());
        }
        if (sheet.last() < at.lastStep()) {
            stretch.put("later", page + at.query(sheet.last()) + visit.languageField());
        }
        return stretch;
    }

    /** The input as a program reads it, if there is room. */
    private Optional<String> text(Position at, int lines) {
        if (site.links().size(Kind.INPUT, at.id()) > lines * (CHARACTERS_A_LINE + 1)) {
            return Optional.empty();
        }
        return Optional.of(new String(at.solution().input().inputBytes(), UTF_8))
                .filter(text -> text.lines().count() <= lines)
                .filter(text -> text.lines().allMatch(line -> line.length() <= CHARACTERS_A_LINE));
    }
}
