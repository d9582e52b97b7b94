package dicelab.scoring;

import dicelab.board.StatePanels;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.Checkpoints;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.History;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.scoring.ProgramRun.State;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A mistaken program beside the right one, at any move. */
final class ScoringSideBySide implements SideBySide {
    private final ScoringInput input;
    private final Checkpoints<State> right;
    private final Checkpoints<State> wrong;
    private final Course course;
    private final long bytes;

    ScoringSideBySide(ScoringProgram program, ScoringInput input) {
        this.input = input;
        ProgramRun faultless = new ProgramRun(ScoringProgram.RIGHT, input);
        ProgramRun mistaken = new ProgramRun(program, input);
        right = new Checkpoints<>(faultless.start(), faultless::after, input.steps());
        wrong = new Checkpoints<>(mistaken.start(), mistaken::after, input.steps());
        Integer slip = first(0, (good, bad) -> difference(good, bad).isPresent());
        course = right.step(input.steps()).total() == wrong.step(input.steps()).total()
                ? new Course(Outcome.RIGHT_OUTPUT, null, slip, null)
                : new Course(Outcome.WRONG_OUTPUT, null, slip, first(1, (good, bad) -> good.total() != bad.total()));
        bytes = input.bytes() + mistaken.bytes() + right.bytes() + wrong.bytes();
    }

    Slip slip() {
        int step = Objects.requireNonNullElse(course.slip(), input.steps());
        return new Slip(step, null, at(step));
    }

    @Override
    public Course course() {
        return course;
    }

    @Override
    public Exhibit at(Solution solution, Solution.@Nullable Start start, int step, boolean hidesTotals) {
        return at(step);
    }

    @Override
    public long bytes() {
        return bytes;
    }

    private Exhibit at(int step) {
        State good = right.step(step);
        State bad = wrong.step(step);
        Message sentence = difference(good, bad)
                .map(difference -> say(step == 0 ? "start" : "after", difference, step))
                .orElseGet(() -> say(step == 0 ? "same.start" : "same", step));
        return new Exhibit(sentence, language -> {
            List<Panel> panels = new ArrayList<>(panels(new StatePanels("right", language), right, step, bad));
            panels.addAll(panels(new StatePanels("wrong", language), wrong, step, good));
            return new Figure(panels);
        });
    }

    private @Nullable Integer first(int from, BiPredicate<State, State> test) {
        State good = right.step(from);
        State bad = wrong.step(from);
        while (!test.test(good, bad)) {
            if (good.step() == input.steps()) {
                return null;
            }
            good = right.after(good);
            bad = wrong.after(bad);
        }
        return good.step();
    }

    /** The first thing that differs, in the order in which a move settles them. */
    private static Optional<Message> difference(State good, State bad) {
        Cell place = bad.place();
        if (!place.equals(good.place())) {
            return Optional.of(say(
                    "place",
                    place.row(),
                    place.column(),
                    good.place().row(),
                    good.place().column()));
        }
        for (Side side : List.of(Side.BOTTOM, Side.TOP, Side.NORTH, Side.SOUTH, Side.EAST, Side.WEST)) {
            if (differs(side, good, bad)) {
                return Optional.of(say("face", Words.side(side), bad.face(side), good.face(side)));
            }
        }
        if (bad.points() != good.points()) {
            return Optional.of(say("points", bad.points(), good.points()));
        }
        if (bad.heading() != good.heading()) {
            return Optional.of(say("heading", Words.direction(bad.heading()), Words.direction(good.heading())));
        }
        return bad.total() == good.total() ? Optional.empty() : Optional.of(say("total", bad.total(), good.total()));
    }

    private static boolean differs(Side side, State one, State other) {
        return one.face(side) != other.face(side) && one.face(side) != 0 && other.face(side) != 0;
    }

    private List<Panel> panels(StatePanels panels, History<State> run, int step, State other) {
        State state = run.step(step);
        Function<Side, Tile> faces = side -> new Tile(
                state.face(side) == 0 ? "?" : Integer.toString(state.face(side)),
                "",
                state.face(side),
                "",
                differs(side, state, other) ? Mark.CHANGED : Mark.NONE);
        Grid grid =
                ScoringFigure.grid(input, run, step, State::place).die(faces).heading(state.heading());
        grid.marked(state.place().equals(other.place()) ? List.of() : List.of(state.place()));
        if (step > 0) {
            State before = run.step(step - 1);
            Cell ahead = before.place().toward(before.heading());
            if (!input.board().contains(ahead.row(), ahead.column())) {
                grid.blocked(before.place(), before.heading());
            }
            // Which cells the mistaken program counted is not known, only how many.
            if (run.equals(right) && state.points() != other.points()) {
                grid.outlined();
            }
        }
        Message caption = say("board." + panels.whose(), Words.direction(state.heading()));
        Panel net = panels.net(say("die." + panels.whose()), faces);
        panels.slab(net, say("gain"), "+" + state.points(), state.points() != other.points());
        panels.foot(net, say("sum", state.total()), state.total() != other.total());
        return List.of(panels.board(caption, grid, state.place()), net);
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("scoring.slip." + key, arguments);
    }
}
