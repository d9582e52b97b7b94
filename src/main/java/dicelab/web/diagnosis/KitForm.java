package dicelab.web.diagnosis;

import dicelab.diagnosis.kit.Kit;
import dicelab.diagnosis.kit.RunsFile;
import dicelab.input.Refusal;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;

/** Gives one puzzle's kits, and takes the runs file that they write. */
record KitForm(Site site, Puzzle puzzle) {

    record AgainPage(Puzzle puzzle, FormError error) implements Page {

        @Override
        public String template() {
            return "diagnosis/runs-again";
        }

        @Override
        public Message title() {
            return Message.of("diagnosis.checkup.kit.again");
        }
    }

    Reply download(Kit kit) {
        return Reply.of(kit.mediaType(), kit.source(puzzle))
                .withHeader("Content-Disposition", "attachment; filename=\"" + kit.fileName() + "\"");
    }

    Reply submit(PageRequest request) {
        FormError error;
        try {
            RunsFile file = RunsFile.read(puzzle, request.form().bytes("file"));
            return request.redirect(request.urls()
                    .diagnosis(site.diagnoses().save(request, file))
                    .page());
        } catch (Refusal refusal) {
            error = FormError.of(refusal);
        } catch (HttpError failure) {
            error = FormError.of(failure);
        }
        return site.render(request, new AgainPage(puzzle, error));
    }
}
