package dicelab.scoring;

import dicelab.board.Board;
import dicelab.board.BoardPanels;
import dicelab.board.DieTiles;
import dicelab.board.NetPanels;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Compass;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The picture of one move: the board, the heading over the die, the bottom face against the cell, and the score. */
final class ScoringFigure {
    private static final int SCORE_WIDTH = 240;

    private final ScoringSolution solution;
    private final Move move;
    private final Language language;
    private final Function<Side, Tile> faces;

    ScoringFigure(ScoringSolution solution, int number, Language language) {
        this.solution = solution;
        this.language = language;
        move = solution.moves().step(number);
        faces = DieTiles.labels(move.die().orientation());
    }

    Figure draw() {
        if (move.number() == 0) {
            return Figure.of(board(grid(true), BoardPanels.AT_REST), cube(BoardPanels.AT_REST), net(), score());
        }
        Grid grid = grid(true).outlined();
        if (move.bounced()) {
            Direction back = move.rolled().reverse();
            grid.blocked(move.place().toward(back), back);
        }
        String motion = BoardPanels.motion(move.rolled(), true);
        return Figure.of(board(grid, motion), cube(motion), net(), score());
    }

    /** The die at rest before the next move, on a board that does not give the points away. */
    Figure awaiting() {
        return Figure.of(board(grid(false), BoardPanels.AT_REST), cube(BoardPanels.AT_REST));
    }

    private Grid grid(boolean withPoints) {
        Board board = solution.input().board();
        Regions regions = solution.regions();
        int from = Math.max(0, move.number() - BoardPanels.TRAIL_STEPS);
        List<Cell> trail = new ArrayList<>(List.of(solution.moves().step(from).place()));
        solution.moves().steps(from + 1, move.number()).forEach(recent -> trail.add(recent.place()));
        Grid grid = new Grid(board.rows(), board.columns(), board::cell, move.place())
                .regions((row, column) -> regions.id(board.index(row, column)))
                .die(faces)
                .heading(move.heading())
                .trail(trail)
                .in(language);
        return withPoints
                ? grid.points((row, column) -> board.cell(row, column) * regions.size(board.index(row, column)))
                : grid;
    }

    private Panel board(Grid grid, String motion) {
        Board board = solution.input().board();
        return BoardPanels.board(
                say("name.board", move.die().row(), move.die().column(), move.cell(), heading()),
                say(grid.isWhole() ? "board" : "window", board.rows(), board.columns()),
                grid,
                motion);
    }

    private Panel cube(String motion) {
        String name = say("name.cube", heading(), move.face(Side.TOP), move.face(Side.SOUTH), move.face(Side.EAST));
        return BoardPanels.cube(name, say("heading", heading()), move.heading(), faces, motion, language);
    }

    private Panel net() {
        boolean compared = move.number() > 0;
        Panel panel = NetPanels.net(
                "",
                say(compared ? "against" : "first"),
                side -> faces.apply(side).marked(compared && side == Side.BOTTOM ? Mark.CHANGED : Mark.NONE),
                language);
        NetPanels.cell(panel, "slab", say("cell", move.die().row(), move.die().column()), move.cell());
        if (compared) {
            int y = NetPanels.FOOT - 36;
            panel.group("printed", () -> {
                panel.text("sum alert", 44, y + 8, move.comparison());
                Compass.turn(panel, NetPanels.WIDTH - 44, y, move.rolled(), move.heading());
            });
        }
        return panel;
    }

    private Panel score() {
        int middle = SCORE_WIDTH / 2;
        Panel panel = new Panel(SCORE_WIDTH, Panel.HEIGHT, say("name.score", move.points(), move.total()));
        panel.caption(say("score"));
        panel.text("faint", middle, 96, say("formula"));
        panel.group("printed", () -> {
            panel.text("figures", middle, 136, move.number() == 0 ? "–" : say("product", move.cell(), move.size()));
            panel.text("figures accent", middle, 186, move.number() == 0 ? "" : say("gain", move.points()));
        });
        panel.path("divider", "M24 222H" + (SCORE_WIDTH - 24));
        panel.text("faint", middle, 264, say("column.total"));
        panel.text(move.total() < 1_000_000_000 ? "figures" : "sum", middle, 304, say("total", move.total()));
        return panel;
    }

    private Message heading() {
        return ScoringTrace.word(move.heading());
    }

    private String say(String key, Object... arguments) {
        return Message.of("scoring.steps." + key, arguments).in(language);
    }
}
