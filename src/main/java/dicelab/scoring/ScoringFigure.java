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
import dicelab.drawing.Words;
import dicelab.puzzle.History;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.function.Function;

/** The picture of one move: the board, the heading over the die, the bottom face against the cell, and the score. */
final class ScoringFigure {
    private static final int SCORE_WIDTH = 240;

    private final ScoringTrace trace;
    private final Move move;
    private final Language language;
    private final Function<Side, Tile> faces;

    ScoringFigure(ScoringTrace trace, int number, Language language) {
        this.trace = trace;
        this.language = language;
        move = trace.moves().step(number);
        faces = DieTiles.labels(move.die().orientation());
    }

    /** The tinted board around a die, right or mistaken, with the way that it came. */
    static <S> Grid grid(ScoringInput input, History<S> run, int step, Function<S, Cell> place) {
        Board board = input.board();
        int from = Math.max(0, step - BoardPanels.TRAIL_STEPS);
        List<Cell> trail = run.map(from, step, () -> place.apply(run.step(0)), place);
        return new Grid(board.rows(), board.columns(), board::cell, trail.get(trail.size() - 1))
                .regions((row, column) -> input.regions().id(board.index(row, column)))
                .trail(trail);
    }

    Figure draw() {
        return draw(move.bottom());
    }

    /** For someone who predicted that this face would land on the bottom. */
    Figure draw(int guessed) {
        Grid grid = grid(true);
        if (move.bounced()) {
            Direction back = move.rolled().reverse();
            grid.blocked(move.place().toward(back), back);
        }
        boolean moved = move.number() > 0;
        String motion = moved ? BoardPanels.motion(move.rolled(), true) : BoardPanels.AT_REST;
        return Figure.of(board(moved ? grid.outlined() : grid, motion), cube(motion), net(guessed), score());
    }

    /** The die before the next move, with no sign of what the last one did. */
    Figure atRest(boolean withPoints) {
        return Figure.of(board(grid(withPoints), BoardPanels.AT_REST), cube(BoardPanels.AT_REST));
    }

    private Grid grid(boolean withPoints) {
        Board board = trace.input().board();
        Regions regions = trace.input().regions();
        Grid grid = grid(trace.input(), trace.moves(), move.number(), Move::place);
        grid.die(faces).heading(move.heading()).in(language);
        return withPoints
                ? grid.points((row, column) -> board.cell(row, column) * regions.size(board.index(row, column)))
                : grid;
    }

    private Panel board(Grid grid, String motion) {
        Board board = trace.input().board();
        return BoardPanels.board(
                say("name.board", move.die().row(), move.die().column(), move.cell(), heading()),
                say(grid.isWhole() ? "board" : "window", board.rows(), board.columns()),
                grid,
                motion);
    }

    private Panel cube(String motion) {
        String name = say("name.cube", heading(), move.face(Side.TOP), move.face(Side.SOUTH), move.face(Side.EAST));
        return BoardPanels.cube(name, say("heading"), move.heading(), faces, motion, language);
    }

    private Panel net(int guessed) {
        boolean compared = move.number() > 0;
        Function<Side, Tile> marked = side -> faces.apply(side)
                .marked(side == Side.BOTTOM ? Mark.CHOSEN : move.face(side) == guessed ? Mark.CHANGED : Mark.NONE);
        Panel panel = NetPanels.net("", say(compared ? "against" : "first"), compared ? marked : faces, language);
        NetPanels.cell(panel, "slab", say("cell", move.die().row(), move.die().column()), move.cell());
        if (compared) {
            int y = NetPanels.FOOT - 36;
            panel.group("printed", () -> {
                panel.text("sum accent", 44, y + 8, move.comparison());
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
            panel.text("figures good", middle, 186, move.number() == 0 ? "" : say("gain", move.points()));
        });
        panel.path("divider", "M24 222H" + (SCORE_WIDTH - 24));
        panel.text("faint", middle, 264, say("column.total"));
        panel.text(move.total() < 1_000_000_000 ? "figures" : "sum", middle, 304, say("total", move.total()));
        return panel;
    }

    private Message heading() {
        return Words.direction(move.heading());
    }

    private String say(String key, Object... arguments) {
        return Message.of("scoring.steps." + key, arguments).in(language);
    }
}
