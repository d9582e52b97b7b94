package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.board.StatePanels;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two programs' boards and dice, with every difference framed.
 *
 * @param face the side that holds the value being followed, if one does
 * @param cell likewise
 */
record PairFigure(
        ProgramPair pair, @Nullable Side face, @Nullable Cell cell) {
    /** The sentences name the value by this sign too. */
    private static final String FOLLOWED = "◆";

    /** A board shows no cell that is farther than this from the die, or from the edge nearest to it. */
    private static final int REACH = 6;

    Figure draw(Language language) {
        StatePanels right = new StatePanels("right", language);
        StatePanels wrong = new StatePanels("wrong", language);
        return Figure.of(
                board(pair.right, right), net(pair.right, right), board(pair.wrong, wrong), net(pair.wrong, wrong));
    }

    private Panel board(ProgramState state, StatePanels panels) {
        Board board = state.board();
        Cell here = ProgramPair.place(state);
        Grid grid = new Grid(board.rows(), board.columns(), state::cell, here).die(side -> tile(state, side, ""));
        grid.marked(marked(board, here));
        if (pair.step() > 0
                && pair.right.printed() == ProgramState.SILENT
                && (state.equals(pair.right) || !pair.apart())) {
            grid.blocked(pair.route.command(pair.step()));
        }
        return panels.board(ProgramPair.message("board." + panels.whose()), grid, here);
    }

    private List<Cell> marked(Board board, Cell here) {
        List<Cell> cells = new ArrayList<>(pair.apart() ? List.of(here) : List.of());
        int middleRow = Math.max(0, Math.min(here.row(), board.rows() - 1));
        int middleColumn = Math.max(0, Math.min(here.column(), board.columns() - 1));
        for (int row = middleRow - REACH; row <= middleRow + REACH; row++) {
            for (int column = middleColumn - REACH; column <= middleColumn + REACH; column++) {
                Cell near = new Cell(row, column);
                if (board.contains(row, column) && pair.differs(near) && !cells.contains(near)) {
                    cells.add(near);
                }
            }
        }
        return cells;
    }

    /** Under the net is the cell being followed, or else the one under the die, which has no value off the real board. */
    private Panel net(ProgramState state, StatePanels panels) {
        Panel net = panels.net(
                ProgramPair.message("die." + panels.whose()), side -> tile(state, side, side == face ? FOLLOWED : ""));
        Cell shown = cell == null ? ProgramPair.place(state) : cell;
        String value = state.board().contains(shown.row(), shown.column())
                ? (cell == null ? "" : FOLLOWED) + state.cell(shown.row(), shown.column())
                : "–";
        panels.slab(
                net,
                Message.of("rolling.steps.cell", shown.row(), shown.column()),
                value,
                pair.apart() || pair.differs(shown));
        if (pair.step() > 0) {
            panels.foot(
                    net,
                    ProgramPair.message("prints", ProgramPair.printed(state)),
                    pair.wrong.printed() != pair.right.printed());
        }
        return net;
    }

    private Tile tile(ProgramState state, Side side, String sign) {
        return new Tile(
                sign + state.value(side), "", state.label(side), "", pair.differs(side) ? Mark.CHANGED : Mark.NONE);
    }
}
