package dicelab.rolling.steps;

import dicelab.board.Board;
import dicelab.board.BoardPanels;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.rolling.rules.RollingDie;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The picture of one step: the board, the die as a cube, and its net before and after. It tells nothing of later steps. */
final class RollingFigure {

    private final RollingHistory history;
    private final int number;
    private final Language language;
    private final @Nullable RollingStep step;
    private final RollingDie die;

    RollingFigure(RollingHistory history, int number, Language language) {
        this.history = history;
        this.number = number;
        this.language = language;
        step = number == 0 ? null : history.step(number);
        die = step == null ? history.die(0) : step.after();
    }

    /** Each face with its value, and with the label and tint that it keeps as it moves. */
    static Function<Side, Tile> faces(RollingDie die, boolean bottomChanged) {
        return side -> Tile.of(die.value(side), die.orientation().label(side))
                .marked(bottomChanged && side == Side.BOTTOM ? Mark.CHANGED : Mark.NONE);
    }

    Figure draw() {
        TradePanels nets = new TradePanels(language);
        return step == null
                ? Figure.of(board(), cube(), nets.start(die, history.cell(die.row(), die.column(), 0)), nets.key())
                : Figure.of(board(), cube(), nets.before(step), nets.after(step));
    }

    /** The die at rest before this command, with no sign of what the command will do, or of what the last one did. */
    Figure awaiting(Direction command) {
        return Figure.of(board(null), cube(null, command));
    }

    /** As {@link #draw}, for a step that someone predicted would bring the face on this side to the top. */
    Figure answering(RollingStep predicted, @Nullable Side guessed) {
        TradePanels nets = new TradePanels(language);
        return Figure.of(board(), cube(), nets.guessed(predicted, guessed), nets.answered(predicted));
    }

    private Panel board() {
        return board(step);
    }

    private Panel board(@Nullable RollingStep shown) {
        Board board = history.route().board();
        Cell here = die.place();
        Grid grid = new Grid(board.rows(), board.columns(), (row, column) -> history.cell(row, column, number), here)
                .die(faces(die, false))
                .in(language)
                .trail(recentPath());
        if (shown != null && !shown.moved()) {
            grid.blocked(shown.command());
        } else if (shown != null && shown.cellAfter() != shown.cellBefore()) {
            grid.marked(List.of(here));
        }
        int under = history.cell(here.row(), here.column(), number);
        return BoardPanels.board(
                say("name.board", here.row(), here.column(), under),
                say(grid.isWhole() ? "board" : "window", board.rows(), board.columns()),
                grid,
                motion(shown));
    }

    private List<Cell> recentPath() {
        int from = Math.max(0, number - BoardPanels.TRAIL_STEPS);
        List<Cell> path = new ArrayList<>(List.of(history.die(from).place()));
        for (RollingStep recent : history.steps(from + 1, number)) {
            if (recent.moved()) {
                path.add(recent.after().place());
            }
        }
        return path;
    }

    private Panel cube() {
        return cube(step, step == null ? null : step.command());
    }

    private Panel cube(@Nullable RollingStep shown, @Nullable Direction command) {
        String name = say("name.cube", die.value(Side.TOP), die.value(Side.SOUTH), die.value(Side.EAST));
        String caption = command == null ? say("compass") : say("command", command.command());
        Panel panel = BoardPanels.cube(name, caption, command, faces(die, false), motion(shown), language);
        if (shown != null) {
            String prints = shown.moved() ? say("prints", die.value(Side.TOP)) : say("silent");
            BoardPanels.noteUnderCube(panel, shown.moved() ? "caption accent printed" : "strong alert", prints);
        }
        return panel;
    }

    private static String motion(@Nullable RollingStep shown) {
        return shown == null ? BoardPanels.AT_REST : BoardPanels.motion(shown.command(), shown.moved());
    }

    private String say(String key, Object... arguments) {
        return Message.of("rolling.steps." + key, arguments).in(language);
    }
}
