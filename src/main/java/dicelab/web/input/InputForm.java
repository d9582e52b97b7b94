package dicelab.web.input;

import dicelab.Internal;
import dicelab.input.Refusal;
import dicelab.puzzle.Editor;
import dicelab.puzzle.Insert;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Reading;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.Notices;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.RefilledText;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import dicelab.web.site.Submission;
import dicelab.web.site.Urls;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes an input to its link, or brings the form back with the person's text and what is wrong. */
@Internal
public record InputForm(Site site) {

    /** The form on a page of its own: with an {@code error}, or with the input of the result that is {@code edited}. An error is that of the {@code editor}, if there is one. */
    record EditPage(
            @Nullable Puzzle puzzle,
            RefilledText text,
            @Nullable Insert editor,
            @Nullable FormError error,
            Urls.@Nullable Result edited)
            implements Page {

        @Override
        public String template() {
            return "input/edit";
        }

        @Override
        public @Nullable String returnedForm() {
            if (editor != null) {
                return "editor";
            }
            return text.tooLong() ? null : "input-form";
        }

        @Override
        public Message title() {
            if (error == null) {
                return Message.of("input.form.edit");
            }
            Refusal refusal = error.refusal();
            if (refusal == null) {
                return Message.of("input.form.unsaved");
            }
            return Message.of(refusal.otherPuzzle() == null ? "input.form.refused" : "input.form.which");
        }
    }

    /** {@code puzzle} is null on the home page, where the input itself tells which it is. */
    Reply submit(PageRequest request, @Nullable Puzzle puzzle) {
        Optional<Editor> editor = puzzle == null ? Optional.empty() : puzzle.editor();
        if (puzzle != null
                && editor.isPresent()
                && request.form().text("editor").isPresent()) {
            return submit(request, puzzle, editor.get());
        }
        Submission sent = Submission.of(request.form(), "input");
        long step = request.form().number("step").orElse(0);
        int caseLine = (int) Math.min(request.form().number("case").orElse(0), Integer.MAX_VALUE);
        try {
            Reading reading = site.puzzles().readCase(sent.bytes(), puzzle, caseLine);
            Urls.Result result = request.urls()
                    .result(site.permalinks().save(request, reading.input()))
                    .at((int) Math.min(step, reading.input().steps()));
            return Notices.send(reading.skipped(), request, result.permalink(), request.redirect(result.opening()));
        } catch (Refusal refusal) {
            return site.render(request, new EditPage(puzzle, sent.refilled(), null, FormError.of(refusal), null));
        } catch (HttpError error) {
            return site.render(request, new EditPage(puzzle, sent.refilled(), null, FormError.of(error), null));
        }
    }

    private Reply submit(PageRequest request, Puzzle puzzle, Editor editor) {
        Editor.Sent sent = request.form()::text;
        FormError error;
        try {
            return request.redirect(request.urls()
                    .result(site.permalinks().save(request, editor.read(sent)))
                    .opening());
        } catch (Refusal refusal) {
            error = FormError.of(refusal);
        } catch (HttpError unsaved) {
            error = FormError.of(unsaved);
        }
        return site.render(request, new EditPage(puzzle, RefilledText.EMPTY, editor.show(sent), error, null));
    }

    /** The form, filled with a stored input. */
    public Reply edit(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        RefilledText text = site.permalinks().bytesOfInput(at.id()) <= RefilledText.ROOM
                ? RefilledText.of(at.solution().input().inputBytes())
                : RefilledText.TOO_LONG;
        Insert editor = at.puzzle()
                .editor()
                .map(each -> each.show(at.solution().input()))
                .orElse(null);
        return site.render(request, new EditPage(at.puzzle(), text, editor, null, at.urls(request)));
    }
}
