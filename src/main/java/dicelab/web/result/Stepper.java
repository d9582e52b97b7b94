package dicelab.web.result;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Solution.Start;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One step, and the ways to the others. Every link keeps the start, the view and the language; one that would lead
 * nowhere is null.
 *
 * @param figure HTML
 * @param cue the question that a projector asks about the next step; null elsewhere
 * @param starts null where the puzzle has none
 * @param kept the fields that the form for a step number sends along
 */
record Stepper(
        int step,
        int lastStep,
        String figure,
        Message sentence,
        @Nullable String cue,
        @Nullable String first,
        @Nullable String previous,
        @Nullable String next,
        @Nullable String last,
        @Nullable List<StartLink> starts,
        List<Field> kept) {

    record StartLink(String name, int total, boolean best, boolean current, String href) {}

    record Field(String name, String value) {}

    static Stepper of(PageRequest request, ResultStep at, @Nullable String view) {
        Urls.Result urls = at.urls(request);
        Trace trace = at.trace();
        int step = at.step();
        String cue = null;
        if (ResultViews.PRESENT.equals(view) && at.puzzle().offers(Feature.PRACTICE)) {
            cue = at.isLast() ? "" : at.question().cue().in(request.language());
        }
        return new Stepper(
                step,
                at.lastStep(),
                trace.figure(step, request.language()).html(),
                trace.sentence(step),
                cue,
                step == 0 ? null : urls.at(0).stepper(view),
                step == 0 ? null : urls.at(step - 1).stepper(view),
                at.isLast() ? null : urls.at(step + 1).stepper(view),
                at.isLast() ? null : urls.at(at.lastStep()).stepper(view),
                at.solution().starts().isEmpty() ? null : starts(at, urls, view),
                kept(request, urls, view));
    }

    private static List<StartLink> starts(ResultStep at, Urls.Result urls, @Nullable String view) {
        Start shown = at.shownStart();
        return at.solution().starts().stream()
                .map(start -> new StartLink(
                        start.name(),
                        start.total(),
                        start.best(),
                        start.equals(shown),
                        urls.from(start.name()).stepper(view)))
                .toList();
    }

    private static List<Field> kept(PageRequest request, Urls.Result urls, @Nullable String view) {
        List<Field> kept = new ArrayList<>();
        request.chosenLanguage().ifPresent(chosen -> kept.add(new Field("lang", chosen.code())));
        Optional.ofNullable(urls.start()).ifPresent(start -> kept.add(new Field("start", start)));
        Optional.ofNullable(view).ifPresent(name -> kept.add(new Field("view", name)));
        return kept;
    }
}
