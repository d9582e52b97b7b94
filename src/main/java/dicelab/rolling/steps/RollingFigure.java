package dicelab.rolling.steps;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Compass;
import dicelab.drawing.Cube;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.rolling.rules.RollingDie;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The picture of one step: the board, the die as a cube, and its net before and after. It tells nothing of later steps. */
final class RollingFigure {
    /** How many commands back the path on the board reaches. */
    private static final int RECENT = 8;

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
        Cell here = new Cell(die.row(), die.column());
        Grid grid = new Grid(board.rows(), board.columns(), (row, column) -> history.cell(row, column, number), here)
                .die(faces(die, false))
                .trail(recentPath());
        if (shown != null && !shown.moved()) {
            grid.blocked(shown.command());
        } else if (shown != null && shown.cellAfter() != shown.cellBefore()) {
            grid.marked(List.of(here));
        }
        int under = history.cell(here.row(), here.column(), number);
        Panel panel = new Panel(400, Panel.HEIGHT, say("name.board", here.row(), here.column(), under));
        panel.caption(say(grid.isWhole() ? "board" : "window", board.rows(), board.columns()));
        panel.group(motion(shown), () -> grid.draw(panel, 32));
        return panel;
    }

    private List<Cell> recentPath() {
        int from = Math.max(0, number - RECENT);
        RollingDie walker = history.die(from);
        List<Cell> path = new ArrayList<>(List.of(new Cell(walker.row(), walker.column())));
        for (int next = from + 1; next <= number; next++) {
            if (walker.roll(history.route().command(next))) {
                path.add(new Cell(walker.row(), walker.column()));
            }
        }
        return path;
    }

    private Panel cube() {
        return cube(step, step == null ? null : step.command());
    }

    private Panel cube(@Nullable RollingStep shown, @Nullable Direction command) {
        String name = say("name.cube", die.value(Side.TOP), die.value(Side.SOUTH), die.value(Side.EAST));
        Panel panel = new Panel(160, Panel.HEIGHT, name);
        panel.caption(command == null ? say("compass") : say("command", command.command()));
        Compass.draw(panel, 80, 106, command, language);
        Function<Side, Tile> faces = TradePanels.withSideNames(faces(die, false), language);
        panel.group(motion(shown), () -> Cube.CORNER.drawWhole(panel, 80, 274, 102, faces));
        if (shown != null) {
            String prints = shown.moved() ? say("prints", die.value(Side.TOP)) : say("silent");
            panel.text(shown.moved() ? "caption accent printed" : "strong alert", 80, 388, prints);
        }
        return panel;
    }

    /** The classes that tell the player how the die came to lie as it does. */
    private static String motion(@Nullable RollingStep shown) {
        return shown == null
                ? "rests"
                : (shown.moved() ? "rolls" : "bumps") + " to-"
                        + Words.key(shown.command().ahead());
    }

    private String say(String key, Object... arguments) {
        return Message.of("rolling.steps." + key, arguments).in(language);
    }
}
