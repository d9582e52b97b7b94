package dicelab.web.diagnosis;

import dicelab.Internal;
import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.puzzle.Puzzle;
import dicelab.store.StoredRuns;
import dicelab.store.StoredRuns.Run;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.RefilledText;
import dicelab.web.site.Site;
import dicelab.web.site.Submission;
import dicelab.web.site.Urls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes an output to the link of its diagnosis, or brings the form back with the person's text and what is wrong. */
@Internal
public record CheckForm(Site site) {

    record AgainPage(Urls.Result result, RefilledText text, FormError error) implements Page {

        @Override
        public String template() {
            return "diagnosis/again";
        }

        @Override
        public @Nullable String returnedForm() {
            return text.tooLong() ? null : "check-form";
        }

        @Override
        public Message title() {
            return Message.of("diagnosis.check.again");
        }
    }

    public Reply submit(PageRequest request) {
        String id = request.id();
        Submission sent = Submission.of(request.form(), "output");
        FormError error;
        try {
            Puzzle puzzle = site.puzzles().of(site.permalinks().solution(id).input());
            List<Run> runs = List.of(Run.pasted(1, id, Decoder.text(sent.bytes())));
            String saved = site.diagnoses().save(request, puzzle, StoredRuns.of(runs));
            return request.redirect(request.urls().diagnosis(saved).page());
        } catch (Refusal refusal) {
            error = FormError.of(refusal);
        } catch (HttpError failure) {
            error = FormError.of(failure);
        }
        return site.render(request, new AgainPage(request.urls().result(id), sent.refilled(), error));
    }
}
