package dicelab.rolling.steps;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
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

/** The die's net before and after a command, each standing over the cell that its bottom face trades with. */
@Internal
public record TradePanels(Language language) {
    private static final int WIDTH = 250;
    private static final int MIDDLE = WIDTH / 2;
    private static final int FACE = 72;
    private static final int LEFT = MIDDLE - 3 * FACE / 2;
    private static final int TOP = 42;
    private static final int FOOT = TOP + 4 * FACE;
    private static final int CELL_TOP = FOOT + 26;

    public static Function<Side, Tile> withSideNames(Function<Side, Tile> faces, Language language) {
        return side -> faces.apply(side).noted(Words.side(side).in(language));
    }

    /** The labels as the die first lies. */
    public static Panel labelled(Language language) {
        Panel panel =
                new Panel(WIDTH, 4 * FACE + 8, Message.of("rolling.page.net").in(language));
        Function<Side, Tile> labels = side -> {
            int label = Orientation.FIRST.label(side);
            return new Tile(Integer.toString(label), "", label, "", Mark.NONE);
        };
        Net.UPRIGHT.draw(panel, LEFT, 4, FACE, withSideNames(labels, language));
        return panel;
    }

    Panel start(RollingDie die, int cell) {
        Panel panel = net("first", die, RollingFigure.faces(die, false));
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
        Panel panel = net("before", step.before(), faces);
        if (step.moved()) {
            panel.group("turn", () -> turnArrows(panel, step.command()));
        }
        cell(panel, "slab", step.after(), step.cellBefore());
        return panel;
    }

    private Panel after(RollingStep step, Function<Side, Tile> faces) {
        Panel panel = net(step.moved() ? "after" : "unchanged", step.after(), faces);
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

    private Panel net(String when, RollingDie die, Function<Side, Tile> faces) {
        List<String> values = new ArrayList<>();
        for (Side side : Side.values()) {
            values.add(Words.side(side).in(language) + " " + die.value(side));
        }
        Panel panel = new Panel(WIDTH, Panel.HEIGHT, say(when) + ": " + String.join(", ", values));
        panel.caption(say(when));
        panel.group(when, () -> Net.UPRIGHT.draw(panel, LEFT, TOP, FACE, withSideNames(faces, language)));
        return panel;
    }

    private void cell(Panel panel, String style, RollingDie die, int value) {
        panel.group(style, () -> {
            panel.box("", LEFT, CELL_TOP, 3 * FACE, 40);
            panel.text("faint start", LEFT + 12, CELL_TOP + 26, say("cell", die.row(), die.column()));
            panel.text("figures", WIDTH - LEFT - 30, CELL_TOP + 30, Integer.toString(value));
        });
    }

    /** Arrows along the ring of four faces that this roll moves. */
    private static void turnArrows(Panel panel, Direction command) {
        if (command.rowStep() != 0) {
            for (int y = TOP; y <= FOOT; y += FACE) {
                // Off centre, to keep clear of the word at the foot of each face.
                panel.arrowhead("accent", MIDDLE + FACE / 2 - 9, y, 0, command.rowStep());
            }
            return;
        }
        int ahead = command.columnStep();
        int topFace = TOP + 3 * FACE / 2;
        int bottomFace = FOOT - FACE / 2;
        int underArm = TOP + 2 * FACE + 6;
        panel.arrowhead("accent", MIDDLE - FACE / 2, topFace, ahead, 0);
        panel.arrowhead("accent", MIDDLE + FACE / 2, topFace, ahead, 0);
        for (int arm = -1; arm <= 1; arm += 2) {
            int x = MIDDLE + arm * FACE;
            panel.path(
                    "arrow accent",
                    "M" + x + " " + (underArm + 4) + "V" + (bottomFace - 18) + "q0 18 " + -arm * 18 + " 18h"
                            + -arm * 8);
        }
        panel.arrowhead("accent", MIDDLE + ahead * (FACE / 2 + 10), bottomFace, -ahead, 0);
        panel.arrowhead("accent", MIDDLE - ahead * FACE, underArm + 4, 0, -1);
    }

    private String say(String key, Object... arguments) {
        return Message.of("rolling.steps." + key, arguments).in(language);
    }
}
