package dicelab.web.result;

import dicelab.drawing.Figure;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Solution.Start;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PictureFiles.Format;
import dicelab.web.site.PictureFiles.Frame;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import dicelab.web.site.ViewOption;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A result's steps as picture files, whole or one panel. */
record StepPictures(Site site) {
    static final int MOST_FRAMES = 60;
    private static final int WHOLE = 0;

    /** The steps that a file shows, both included. */
    record Steps(int from, int to) {

        /** As many as a GIF takes, with this step among them. */
        static Steps around(ResultStep at) {
            int from = Math.max(0, Math.min(at.step(), at.lastStep() - MOST_FRAMES + 1));
            return new Steps(from, Math.min(at.lastStep(), from + MOST_FRAMES - 1));
        }
    }

    Reply svg(PageRequest request) {
        return still(request, Format.SVG);
    }

    Reply png(PageRequest request) {
        return still(request, Format.PNG);
    }

    Reply gif(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        Steps steps = steps(request, at);
        return reply(request, at, steps, Format.GIF, "steps-" + steps.from() + "-" + steps.to());
    }

    private Reply still(PageRequest request, Format format) {
        ResultStep at = ResultStep.of(request, site);
        return reply(request, at, new Steps(at.step(), at.step()), format, "step-" + at.step());
    }

    private Reply reply(PageRequest request, ResultStep at, Steps steps, Format format, String ending) {
        IntFunction<Exhibit> exhibits = at.exhibits(false);
        int panel = panel(request, exhibits.apply(steps.from()).figure().apply(request.language()));
        List<String> mistakes = at.choices().get(ViewOption.MISTAKE);
        String name = Downloads.fileNameWithStart(at, ending)
                + (mistakes.isEmpty() ? "" : "-" + String.join("-", mistakes))
                + (panel == WHOLE ? "" : "-panel-" + panel);
        return site.pictures()
                .reply(
                        format,
                        name,
                        request.language(),
                        language -> IntStream.rangeClosed(steps.from(), steps.to())
                                .mapToObj(step -> frame(at.at(step), exhibits.apply(step), panel, language))
                                .toList());
    }

    /** Beside a mistake, steps differ in their panels. One that lacks this panel is shown whole. */
    private static Frame frame(ResultStep at, Exhibit shown, int panel, Language language) {
        Figure whole = shown.figure().apply(language);
        List<Figure> apart = whole.apart();
        Message source = Message.of("drawing.file.source", PuzzleLinks.nameOf(at.puzzle()), at.step(), at.lastStep());
        Start start = at.shownStart();
        return new Frame(
                panel == WHOLE || panel > apart.size() ? whole : apart.get(panel - 1),
                shown.sentence().in(language),
                (start == null ? source : Message.of("drawing.file.source.start", source, start.name())).in(language));
    }

    /** A form sends an empty value for the whole figure. */
    private static int panel(PageRequest request, Figure figure) {
        String asked = request.query().text("panel").orElse("");
        List<String> numbers = IntStream.rangeClosed(1, figure.apart().size())
                .mapToObj(Integer::toString)
                .toList();
        if (!asked.isEmpty() && !numbers.contains(asked)) {
            throw HttpError.badParameter("panel", numbers);
        }
        return asked.isEmpty() ? WHOLE : Integer.parseInt(asked);
    }

    /** An end that is left out lies as far from the other as it may. */
    private static Steps steps(PageRequest request, ResultStep at) {
        OptionalLong first = request.query().number("from");
        OptionalLong last = request.query().number("to");
        if (Math.max(first.orElse(0), last.orElse(0)) > at.lastStep()) {
            throw at.noSuchStep();
        }
        if (first.isEmpty() && last.isEmpty()) {
            return Steps.around(at);
        }
        int from = (int) first.orElse(Math.max(0, last.orElse(0) - MOST_FRAMES + 1));
        int farthest = Math.min(at.lastStep(), from + MOST_FRAMES - 1);
        int to = (int) last.orElse(farthest);
        if (to < from || to > farthest) {
            throw HttpError.badParameter("to", Message.of("drawing.file.range", from, farthest, MOST_FRAMES));
        }
        return new Steps(from, to);
    }
}
