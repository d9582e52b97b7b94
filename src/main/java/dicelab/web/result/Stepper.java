package dicelab.web.result;

import dicelab.puzzle.Feature;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * One step, and the ways to the others. Every link keeps the start, the view, its choices and the language; one that
 * would lead nowhere is null.
 *
 * @param mistakeBar HTML; empty unless a mistaken program runs beside the right one
 * @param cue the question that a projector asks about the next step; null elsewhere
 * @param kept HTML: the fields that the form for a step number sends along
 */
record Stepper(
        int step,
        int lastStep,
        Scene scene,
        String mistakeBar,
        String pictureClass,
        @Nullable String cue,
        @Nullable String first,
        @Nullable String previous,
        @Nullable String next,
        @Nullable String last,
        String kept) {

    static Stepper of(PageRequest request, ResultStep at, @Nullable String view) {
        Urls.Result urls = at.urls(request);
        int step = at.step();
        String cue = null;
        if (ResultViews.PRESENT.equals(view) && at.puzzle().offers(Feature.PRACTICE)) {
            cue = at.isLast() ? "" : at.question().cue().in(request.language());
        }
        Html kept = new Html();
        urls.fieldsBesideStep(view)
                .forEach((name, value) -> kept.tag("<input type=\"hidden\" name=\"" + name + "\" value=\"")
                        .text(value)
                        .tag("\">"));
        return new Stepper(
                step,
                at.lastStep(),
                Scene.of(at, request.language(), HeldBack.TOTALS.isHidden(at, view)),
                at.mistaken()
                        .map(both -> new MistakeBar(request, at, view).course(both.course()))
                        .orElse(""),
                HeldBack.NUMBERS.isHidden(at, view) ? "picture unnumbered" : "picture",
                cue,
                step == 0 ? null : urls.at(0).stepper(view),
                step == 0 ? null : urls.at(step - 1).stepper(view),
                at.isLast() ? null : urls.at(step + 1).stepper(view),
                at.isLast() ? null : urls.at(at.lastStep()).stepper(view),
                kept.toString());
    }
}
