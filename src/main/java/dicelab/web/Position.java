package dicelab.web;

import dicelab.puzzle.Solution;
import dicelab.puzzle.Solution.Start;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The place in a result that a URL under {@code /r/{id}} names.
 *
 * @param start the one that the URL asks for, or null for the best, or where the puzzle has none
 */
record Position(String id, Solution solution, @Nullable Start start, int step) {

    /** Reads {@code {id}}, {@code start} and {@code step}. */
    static Position of(Visit visit, Links links) {
        long step = visit.query().number("step").orElse(0);
        String id = Links.canonical(visit.variable("id"));
        Solution solution = links.solution(id);
        Start start = visit.query()
                .text("start")
                .map(name -> start(name, solution.starts()))
                .orElse(null);
        if (step > solution.input().steps()) {
            throw Problem.noStep(solution.input().steps());
        }
        return new Position(id, solution, start, (int) step);
    }

    String puzzle() {
        return solution.input().puzzleId();
    }

    int lastStep() {
        return solution.input().steps();
    }

    Trace trace() {
        return start == null ? solution.trace() : solution.trace(start);
    }

    /** The start on show: the one asked for, or else the first of the best. Null where the puzzle has none. */
    @Nullable
    Start shownStart() {
        return start != null
                ? start
                : solution.starts().stream().filter(Start::best).findFirst().orElse(null);
    }

    /** The same step from another start. */
    Position from(@Nullable Start other) {
        return new Position(id, solution, other, step);
    }

    String path() {
        return "/r/" + id;
    }

    /** The query that names a step of this same trace: a number, or a blank for one. */
    String query(Object toStep) {
        return start == null ? "?step=" + toStep : "?start=" + start.name() + "&step=" + toStep;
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
        throw Problem.badParameter("start", expected);
    }
}
