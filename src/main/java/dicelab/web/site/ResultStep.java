package dicelab.web.site;

import dicelab.Internal;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Question;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Solution.Start;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The place in a result that a URL names.
 *
 * @param start the one that the URL asks for, or null for the best, or where the puzzle has none
 */
@Internal
public record ResultStep(
        String id,
        Puzzle puzzle,
        Solution solution,
        @Nullable Start start,
        int step,
        ViewChoices choices,
        Permalinks permalinks) {

    /** Reads {@code {id}}, {@code start}, {@code step} and every {@link ViewOption}. */
    public static ResultStep of(PageRequest request, Site site) {
        return of(request.id(), request.query(), site);
    }

    /** The same for a result that is named elsewhere than in the path. */
    public static ResultStep of(String result, Fields fields, Site site) {
        String id = Permalinks.canonical(result);
        long step = fields.number("step").orElse(0);
        Solution solution = site.permalinks().solution(id);
        Start start =
                fields.text("start").map(name -> start(name, solution.starts())).orElse(null);
        if (step > solution.input().steps()) {
            throw noSuchStep(solution);
        }
        Puzzle puzzle = site.puzzles().of(solution.input());
        return new ResultStep(
                id, puzzle, solution, start, (int) step, ViewChoices.of(fields, puzzle), site.permalinks());
    }

    /** For a page that only some puzzles have. */
    public static ResultStep of(PageRequest request, Site site, Feature needed) {
        ResultStep at = of(request, site);
        if (!at.puzzle().offers(needed)) {
            throw HttpError.noPage();
        }
        return at;
    }

    public int lastStep() {
        return solution.input().steps();
    }

    public boolean isLast() {
        return step == lastStep();
    }

    public Trace trace() {
        return start == null ? solution.trace() : solution.trace(start);
    }

    public Message title() {
        return Message.of("result.page.title", PuzzleLinks.nameOf(puzzle), solution.summary(), step);
    }

    /** The program that {@code mistake=} asks for, if it does. */
    public Optional<SideBySide> mistaken() {
        List<String> ids = choices.get(ViewOption.MISTAKE);
        return ids.isEmpty() ? Optional.empty() : Optional.of(permalinks.sideBySide(id, solution, ids));
    }

    /** Each step's picture and sentence, on a page or in a file: with the mistaken program, if one is asked for. */
    public IntFunction<Exhibit> exhibits(boolean hidesTotals) {
        SideBySide both = mistaken().orElse(null);
        if (both != null) {
            return each -> both.at(solution, shownStart(), each, hidesTotals);
        }
        Trace trace = trace();
        return each -> new Exhibit(
                trace.sentence(each),
                language -> hidesTotals ? trace.figureWithoutTotals(each, language) : trace.figure(each, language));
    }

    /** Asks for the step that follows. After the last there is nothing to ask. */
    public Question question() {
        if (isLast()) {
            throw noSuchStep(solution);
        }
        return trace().question(step + 1);
    }

    /** The start on show: the one asked for, or else the first of the best. Null where the puzzle has none. */
    public @Nullable Start shownStart() {
        return start != null
                ? start
                : solution.starts().stream().filter(Start::best).findFirst().orElse(null);
    }

    /** Another place in the same result. */
    public ResultStep at(@Nullable Start otherStart, int otherStep) {
        return new ResultStep(id, puzzle, solution, otherStart, otherStep, choices, permalinks);
    }

    public ResultStep at(int otherStep) {
        return at(start, otherStep);
    }

    public ResultStep with(ViewChoices otherChoices) {
        return new ResultStep(id, puzzle, solution, start, step, otherChoices, permalinks);
    }

    public Urls.Result urls(PageRequest request) {
        return request.urls()
                .result(id)
                .from(start == null ? null : start.name())
                .at(step)
                .with(choices);
    }

    public HttpError noSuchStep() {
        return noSuchStep(solution);
    }

    private static HttpError noSuchStep(Solution solution) {
        return HttpError.notFound("no-step", solution.input().steps());
    }

    private static Start start(String name, List<Start> starts) {
        for (Start start : starts) {
            if (start.name().equalsIgnoreCase(name)) {
                return start;
            }
        }
        Object expected = starts.isEmpty()
                ? Message.of("site.error.no-starts")
                : starts.stream().map(Start::name).toList();
        throw HttpError.badParameter("start", expected);
    }
}
