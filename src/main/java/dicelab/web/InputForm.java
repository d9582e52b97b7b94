package dicelab.web;

import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Reading;
import dicelab.store.Kind;
import dicelab.text.Message;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes an input to its link, or brings the form back with the person's text and what is wrong. */
record InputForm(Site site) {

    /** {@code puzzle} is null on the home page, where the input itself tells which it is. */
    Reply submit(Visit visit, @Nullable Puzzle puzzle) {
        Submission sent = Submission.of(visit.form(), "input");
        long step = visit.form().number("step").orElse(0);
        int caseLine = (int) Math.min(visit.form().number("case").orElse(0), Integer.MAX_VALUE);
        String puzzleId = puzzle == null ? null : puzzle.id();
        try {
            Reading reading = site.puzzles().readCase(sent.bytes(), puzzle, caseLine);
            String path = "/r/" + site.links().save(visit, reading.input());
            String query =
                    step == 0 ? "" : "?step=" + Math.min(step, reading.input().steps());
            return Notices.send(reading.skipped(), visit, path, visit.redirect(path + query));
        } catch (Refusal refusal) {
            return form(visit, puzzleId, sent.echo(), "site.form.refused", Map.of("refusal", refusal))
                    .withStatus(Reply.REFUSED);
        } catch (Problem problem) {
            return form(visit, puzzleId, sent.echo(), "site.form.unsaved", Map.of("problem", problem.message()))
                    .withStatus(problem.status());
        }
    }

    /** The form, filled with a stored input. */
    Reply edit(Visit visit) {
        Position at = Position.of(visit, site.links());
        Input input = at.solution().input();
        boolean fits = site.links().size(Kind.INPUT, at.id()) <= Echo.ROOM;
        Echo echo = fits ? Echo.of(input.inputBytes()) : new Echo("", true);
        return form(visit, input.puzzleId(), echo, "site.form.edit", Map.of("edited", at.path()));
    }

    private Reply form(Visit visit, @Nullable String puzzle, Echo echo, String title, Map<String, Object> why) {
        Map<String, Object> model = new HashMap<>(why);
        model.put("action", puzzle == null ? "/" : "/" + puzzle);
        model.put("echo", echo);
        if (puzzle != null) {
            model.put("puzzle", puzzle);
        }
        return site.templates().page(visit, "site/mend", Message.of(title), model);
    }
}
