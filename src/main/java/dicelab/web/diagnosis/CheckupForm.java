package dicelab.web.diagnosis;

import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.store.StoredRuns;
import dicelab.store.StoredRuns.Run;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;
import java.util.ArrayList;
import java.util.List;

/** One puzzle's check-up: gives its inputs, and takes a program's outputs for them. */
record CheckupForm(Site site, Puzzle puzzle) {

    Reply show(PageRequest request) {
        return site.render(request, CheckupPage.of(request, puzzle, null, 0));
    }

    Reply input(PageRequest request) {
        List<Input> inputs = puzzle.catalogue().checkup();
        for (int number = 1; number <= inputs.size(); number++) {
            if (request.variable("file").equals(number + ".in")) {
                return Reply.of(Reply.TEXT, inputs.get(number - 1).inputBytes())
                        .named(puzzle.id() + "-checkup-" + number + ".in");
            }
        }
        throw HttpError.noPage();
    }

    /** The inputs are stored too, so that the link keeps its meaning when the check-up changes. */
    Reply submit(PageRequest request) {
        List<Input> inputs = puzzle.catalogue().checkup();
        List<String> texts = new ArrayList<>();
        try {
            while (texts.size() < inputs.size()) {
                texts.add(output(request, texts.size() + 1));
            }
            List<Run> runs = new ArrayList<>();
            for (int i = 0; i < inputs.size(); i++) {
                runs.add(Run.pasted(1, site.permalinks().save(request, inputs.get(i)), texts.get(i)));
            }
            String saved = site.diagnoses().save(request, puzzle, StoredRuns.of(runs));
            return request.redirect(request.urls().diagnosis(saved).page());
        } catch (Refusal refusal) {
            int number = Math.min(texts.size() + 1, inputs.size());
            return site.render(request, CheckupPage.of(request, puzzle, FormError.of(refusal), number));
        } catch (HttpError error) {
            return site.render(request, CheckupPage.of(request, puzzle, FormError.of(error), 0));
        }
    }

    /** No known mistake prints nothing on the check-up, so an empty box was most likely forgotten. */
    private static String output(PageRequest request, int number) throws Refusal {
        String text = Decoder.text(request.form().bytes("output" + number));
        if (text.isBlank()) {
            throw emptyBox(number);
        }
        return text;
    }

    static Refusal emptyBox(int number) {
        return Refusal.of("diagnosis.checkup.empty", number);
    }
}
