package dicelab.rolling.steps;

import static dicelab.board.NetPanels.FOOT;
import static dicelab.board.NetPanels.MIDDLE;
import static dicelab.board.NetPanels.WIDTH;

import dicelab.board.NetPanels;
import dicelab.die.Side;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.rolling.rules.RollingDie;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The die's net before and after a command, each standing over the cell that its bottom face trades with. */
record TradePanels(Language language) {

    Panel start(RollingDie die, int cell) {
        Panel panel = net("first", RollingFigure.faces(die, false));
        cell(panel, "slab", die, cell);
        return panel;
    }

    /** How to read a face. It stands in for the second net until there is one. */
    Panel key() {
        Panel panel = new Panel(WIDTH, Panel.HEIGHT, say("name.key"));
        panel.caption(say("key"));
        Tile.of(0, 1).noted(Words.side(Side.TOP).in(language)).draw(panel, 70, 128, 110);
        panel.path("leader", "M90 134V104M146 178h52v104M125 230v100");
        panel.text("faint", MIDDLE, 72, say("key.label"));
        panel.text("faint", MIDDLE, 94, say("key.tint"));
        panel.text("faint", 190, 304, say("key.value"));
        panel.text("faint", MIDDLE, 352, say("key.side"));
        return panel;
    }

    Panel before(RollingStep step) {
        return before(step, RollingFigure.faces(step.before(), false));
    }

    Panel after(RollingStep step) {
        return after(step, RollingFigure.faces(step.after(), StepKind.changedBottom(step)));
    }

    /** As {@link #before}, with a tick on the face that rises, and a frame on any other that was guessed. */
    Panel guessed(RollingStep step, @Nullable Side guessed) {
        Function<Side, Tile> faces = RollingFigure.faces(step.before(), false);
        return before(step, side -> {
            if (step.moved() && step.command().carry(side) == Side.TOP) {
                return faces.apply(side).marked(Mark.CHOSEN);
            }
            return faces.apply(side).marked(side == guessed ? Mark.CHANGED : Mark.NONE);
        });
    }

    /** As {@link #after}, with a tick on the face that has risen. */
    Panel answered(RollingStep step) {
        Function<Side, Tile> faces = RollingFigure.faces(step.after(), StepKind.changedBottom(step));
        return after(
                step,
                side -> step.moved() && side == Side.TOP ? faces.apply(side).marked(Mark.CHOSEN) : faces.apply(side));
    }

    private Panel before(RollingStep step, Function<Side, Tile> faces) {
        Panel panel = net("before", faces);
        if (step.moved()) {
            panel.group("turn", () -> NetPanels.turnArrows(panel, step.command()));
        }
        cell(panel, "slab", step.after(), step.cellBefore());
        return panel;
    }

    private Panel after(RollingStep step, Function<Side, Tile> faces) {
        Panel panel = net(step.moved() ? "after" : "unchanged", faces);
        boolean traded = step.cellAfter() != step.cellBefore();
        cell(panel, traded ? "slab differs" : "slab", step.after(), step.cellAfter());
        if (traded) {
            boolean upward = step.cellAfter() == 0;
            panel.group(upward ? "trade to-face" : "trade to-cell", () -> {
                panel.path("arrow alert", "M" + MIDDLE + " " + (FOOT + (upward ? 12 : 2)) + "v12");
                panel.arrowhead("alert", MIDDLE, FOOT + (upward ? 9 : 17), 0, upward ? -1 : 1);
                panel.text("strong alert start", MIDDLE + 14, FOOT + 20, say(upward ? "moved" : "copied"));
            });
        }
        return panel;
    }

    private Panel net(String when, Function<Side, Tile> faces) {
        return NetPanels.net(when, say(when), faces, language);
    }

    private void cell(Panel panel, String style, RollingDie die, int value) {
        NetPanels.cell(panel, style, say("cell", die.row(), die.column()), value);
    }

    private String say(String key, Object... arguments) {
        return Message.of("rolling.steps." + key, arguments).in(language);
    }
}
