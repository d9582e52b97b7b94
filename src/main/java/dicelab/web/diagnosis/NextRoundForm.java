package dicelab.web.diagnosis;

import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.store.StoredRuns;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.DiagnosisUrls;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.RefilledText;
import dicelab.web.site.Site;
import dicelab.web.site.Submission;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives the input that a diagnosis asks for next, and takes its output to a new diagnosis of all the runs. */
record NextRoundForm(Site site, DiagnosisViews views) {

    /** The form again. {@code next} is null if it could not be found, or there is none. */
    record AgainPage(DiagnosisUrls links, @Nullable NextView next, RefilledText text, FormError error) implements Page {

        @Override
        public String template() {
            return "diagnosis/next-again";
        }

        @Override
        public Message title() {
            return Message.of("diagnosis.check.again");
        }
    }

    Reply input(PageRequest request) {
        NextView next = next(views.of(request));
        return Reply.of(Reply.TEXT, next.input().inputBytes()).named(next.fileName());
    }

    Reply submit(PageRequest request) {
        String id = request.id();
        Submission sent = Submission.of(request.form(), "output");
        NextView next = null;
        FormError error;
        try {
            DiagnosisView view = views.of(request);
            next = next(view);
            String output = Decoder.text(sent.bytes());
            check(request.form().text("for"), next, output);
            StoredRuns runs = site.diagnoses().runs(id).then(site.permalinks().save(request, next.input()), output);
            String added = site.diagnoses().save(request, view.puzzle(), runs);
            return request.redirect(request.urls().diagnosis(added).page());
        } catch (Refusal refusal) {
            error = FormError.of(refusal);
        } catch (HttpError failure) {
            error = FormError.of(failure);
        }
        return site.render(request, new AgainPage(request.urls().diagnosis(id), next, sent.refilled(), error));
    }

    /** Only the page's own form says which input it showed, and only a person forgets to fill a box. */
    private static void check(Optional<String> shown, NextView next, String output) throws Refusal {
        if (shown.isPresent() && !shown.get().equals(next.checksum())) {
            throw Refusal.of("diagnosis.next.changed");
        }
        if (shown.isPresent() && output.isBlank() && next.input().outputBytes().length > 0) {
            throw CheckupForm.emptyBox(next.number());
        }
    }

    private static NextView next(DiagnosisView view) {
        return Optional.ofNullable(view.next()).orElseThrow(() -> HttpError.notFound("no-next"));
    }
}
