package dicelab.web.teaching;

import dicelab.diagnosis.ExposingInputs;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.SideBySide;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import dicelab.web.site.ViewChoices;
import dicelab.web.site.ViewOption;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Opens the stepper with some mistakes running: on a mistake's own example, or on a fresh input. A POST, since it stores that. */
record MistakeExampleForm(Site site, Puzzle puzzle) {
    Reply submit(PageRequest request) {
        List<String> ids = Stream.of(request.variable("mistakes").split(",", -1))
                .distinct()
                .toList();
        Model model = puzzle.catalogue().model(ids).orElseThrow(HttpError::noPage);
        boolean fresh = ids.size() > 1 || request.form().text("fresh").isPresent();
        Input input = fresh
                ? freshInput(model)
                : MistakeNotes.find(puzzle, ids.get(0)).orElseThrow().example();
        SideBySide.Course course =
                model.beside(puzzle.catalogue().faultless(), input.solve()).course();
        // A class that is given a fresh input is to find the slip for itself.
        Urls.Result result = request.urls()
                .result(site.permalinks().save(request, input))
                .inAnyLanguage()
                .with(ViewChoices.NONE.with(ViewOption.MISTAKE, ids))
                .from(course.start())
                .at(fresh ? 0 : Objects.requireNonNullElse(course.slip(), 0));
        boolean projected = request.form().text("view").orElse("").equals("present");
        return request.redirect(projected ? result.present() : result.page());
    }

    private Input freshInput(Model model) {
        return ExposingInputs.find(
                        puzzle, model, new Chance(ThreadLocalRandom.current().nextLong()))
                .orElseThrow(() -> HttpError.notFound("no-exposing-input"));
    }
}
