package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.board.DieTiles;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Slip;
import dicelab.rolling.steps.RollingInput;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A right program and a mistaken one, run side by side until they differ. Values are compared and labels are not: a die
 * that lies the wrong way has done no harm while its faces hold what they should.
 */
final class RollingSlip {
    private static final Side[] SIDES = Side.values();
    private static final int BOARD_WIDTH = 300;
    private static final int NET_WIDTH = 230;
    private static final int FACE = 66;
    private static final int LEFT = (NET_WIDTH - 3 * FACE) / 2;

    private final RollingInput route;
    private final RollingStudentProgram program;
    private final ProgramState right;
    private final ProgramState wrong;
    private int step;
    /** The cell that the die was on before this step. */
    private Cell left;

    private RollingSlip(RollingStudentProgram program, RollingInput route) {
        this.route = route;
        this.program = program;
        right = RollingStudentProgram.RIGHT.start(route);
        wrong = program.start(route);
        left = new Cell(right.row(), right.column());
    }

    static Slip find(RollingStudentProgram program, RollingInput route) {
        RollingStudentProgram faultless = RollingStudentProgram.RIGHT;
        RollingSlip pair = new RollingSlip(program, route);
        Message difference = pair.differenceOnceCaughtUp();
        while (difference == null) {
            if (pair.step == route.steps()) {
                return new Slip(pair.step, null, new Exhibit(message("none"), pair::draw));
            }
            pair.step++;
            pair.left = new Cell(pair.right.row(), pair.right.column());
            faultless.obey(pair.right, route.command(pair.step));
            program.obey(pair.wrong, route.command(pair.step));
            difference = pair.differenceOnceCaughtUp();
        }
        Message sentence = pair.step == 0
                ? message("start", difference)
                : message(
                        "after",
                        difference,
                        pair.step,
                        Words.side(route.command(pair.step).ahead()));
        return new Slip(pair.step, null, new Exhibit(sentence, pair::draw));
    }

    /** A trade that is only put off is no difference, so it is made for the comparison, and stays for the figure. */
    private @Nullable Message differenceOnceCaughtUp() {
        Runnable undo = program.catchUp(wrong);
        Message difference = difference();
        if (difference == null) {
            undo.run();
        }
        return difference;
    }

    private @Nullable Message difference() {
        if (wrong.hasStopped() && !apart()) {
            return message("stops");
        }
        if (apart()) {
            return message("place", wrong.row(), wrong.column(), right.row(), right.column());
        }
        for (Side side : SIDES) {
            if (differs(side)) {
                return message("face", Words.side(side), wrong.value(side), right.value(side));
            }
        }
        List<Cell> cells = differingCells();
        if (!cells.isEmpty()) {
            int row = cells.get(0).row();
            int column = cells.get(0).column();
            return message("cell", row, column, wrong.cell(row, column), right.cell(row, column));
        }
        return wrong.printed() == right.printed() ? null : message("print", printed(wrong), printed(right));
    }

    private boolean apart() {
        return wrong.row() != right.row() || wrong.column() != right.column();
    }

    /** A command can change only these few cells, so no other needs comparing. */
    private List<Cell> differingCells() {
        Cell here = new Cell(right.row(), right.column());
        if (!program.transposes && program.order[0] != RollingStudentProgram.Part.TURN) {
            return differs(here) ? List.of(here) : List.of();
        }
        return Stream.of(here, left, new Cell(here.column(), here.row()))
                .distinct()
                .filter(cell -> route.board().contains(cell.row(), cell.column()) && differs(cell))
                .toList();
    }

    private boolean differs(Cell cell) {
        return wrong.cell(cell.row(), cell.column()) != right.cell(cell.row(), cell.column());
    }

    private boolean differs(Side side) {
        return program.turn.keeps(side) && wrong.value(side) != right.value(side);
    }

    private Figure draw(Language language) {
        return Figure.of(
                board(right, "right", language),
                net(right, "right", language),
                board(wrong, "wrong", language),
                net(wrong, "wrong", language));
    }

    private Panel board(ProgramState state, String whose, Language language) {
        Board board = route.board();
        Cell here = new Cell(state.row(), state.column());
        Grid grid = new Grid(board.rows(), board.columns(), state::cell, here)
                .die(side -> tile(state, side))
                .in(language);
        grid.marked(apart() ? List.of(here) : differingCells());
        if (step > 0 && right.printed() == ProgramState.SILENT && (state.equals(right) || !apart())) {
            grid.blocked(route.command(step));
        }
        String caption = message("board." + whose).in(language);
        String place = message("at", here.row(), here.column()).in(language);
        Panel panel = new Panel(BOARD_WIDTH, Panel.HEIGHT, caption + ": " + place);
        panel.group(whose, () -> {
            panel.text("caption alert", BOARD_WIDTH / 2 + 14, 24, caption);
            grid.draw(panel, 32);
        });
        return panel;
    }

    private Panel net(ProgramState state, String whose, Language language) {
        Function<Side, Tile> faces = side -> tile(state, side);
        String caption = message("die." + whose).in(language);
        Panel panel = new Panel(NET_WIDTH, Panel.HEIGHT, DieTiles.describe(caption, faces, language));
        panel.group(whose, () -> {
            panel.text("caption alert", NET_WIDTH / 2, 24, caption);
            Net.UPRIGHT.draw(panel, LEFT, 42, FACE, DieTiles.withSideNames(faces, language));
            boolean differs = apart() || wrong.cell() != right.cell();
            panel.group(differs ? "slab differs" : "slab", () -> cell(panel, state, language));
            if (step > 0) {
                String style = wrong.printed() == right.printed() ? "faint" : "caption alert";
                panel.text(
                        style,
                        NET_WIDTH / 2,
                        388,
                        message("prints", printed(state)).in(language));
            }
        });
        return panel;
    }

    /** The cell under the die, which has no value if it is off the real board. */
    private void cell(Panel panel, ProgramState state, Language language) {
        String name =
                Message.of("rolling.steps.cell", state.row(), state.column()).in(language);
        boolean real = route.board().contains(state.row(), state.column());
        panel.box("", LEFT, 320, 3 * FACE, 40);
        panel.text("faint start", LEFT + 10, 346, name);
        panel.text("figures", NET_WIDTH - LEFT - 24, 350, real ? Integer.toString(state.cell()) : "–");
    }

    private Tile tile(ProgramState state, Side side) {
        Mark mark = differs(side) ? Mark.CHANGED : Mark.NONE;
        return new Tile(Integer.toString(state.value(side)), "", state.label(side), "", mark);
    }

    private static Object printed(ProgramState state) {
        return state.printed() == ProgramState.SILENT ? message("nothing") : state.printed();
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("rolling.slip." + key, arguments);
    }
}
