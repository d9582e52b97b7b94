package dicelab.stacking.steps;

import dicelab.die.Side;
import dicelab.drawing.Cube;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.function.Function;

/** The tower after a step, best side toward the reader. Of a tall one it shows the dice around the newest. */
final class TowerPanel {
    private static final int WIDTH = 310;
    private static final int MOST_DICE = 5;
    private static final int LARGEST_DIE = 76;
    private static final int GROUND = 368;
    private static final int ROOM = 290;
    private static final int MIDDLE = 132;

    private final StackingHistory history;
    private final int step;
    private final Language language;
    private final int lowest;
    private final int highest;
    private final int size;

    TowerPanel(StackingHistory history, int step, Language language) {
        this.history = history;
        this.step = step;
        this.language = language;
        highest = Math.min(history.tower().steps(), Math.max(MOST_DICE, step + 1));
        lowest = Math.max(1, highest - MOST_DICE + 1);
        size = Math.min(LARGEST_DIE, ROOM / (highest - lowest + 1));
    }

    Panel draw() {
        int dice = history.tower().steps();
        int total = step == 0 ? 0 : history.step(step).total();
        Panel panel = new Panel(WIDTH, Panel.HEIGHT, say("name.tower", step, dice, total));
        panel.caption(say(step == dice ? "tower.whole" : "tower", total));
        panel.path(lowest == 1 ? "floor" : "floor onward", "M" + (MIDDLE - 96) + " " + GROUND + "h192");
        panel.group(lowest > 1 && step < dice ? "tower sinks" : "tower", () -> drawDice(panel));
        if (lowest > 1) {
            panel.text("faint", MIDDLE, GROUND + 24, say("below", lowest - 1));
        }
        if (highest < dice) {
            panel.text("faint", MIDDLE, 54, say("above", dice - highest));
        }
        return panel;
    }

    /** Outlines of the dice to come, then the placed ones from below, since each covers the top of the last. */
    private void drawDice(Panel panel) {
        for (int number = step + 1; number <= highest; number++) {
            int left = MIDDLE - size * 68 / 100;
            panel.path("outline", "M" + left + " " + foot(number) + "v" + -size + "h" + size + "v" + size);
            drawNumber(panel, "faint end", number);
        }
        for (Layer layer : history.steps(lowest, step)) {
            drawPlaced(panel, layer);
        }
    }

    private void drawPlaced(Panel panel, Layer layer) {
        boolean newest = layer.step() == step;
        int foot = foot(layer.step());
        Function<Side, Tile> faces = FaceTiles.cube(layer);
        Function<Side, Tile> shown = side -> {
            Tile tile = faces.apply(side);
            return side == Side.SOUTH ? tile.marked(newest ? Mark.CHOSEN : Mark.NONE) : Tile.plain("", tile.tint());
        };
        panel.group(
                newest ? "settles" : "rests",
                () -> Cube.FRONT.draw(panel, MIDDLE, foot - size * 63 / 100, size, shown));
        drawNumber(panel, newest ? "strong end" : "faint end", layer.step());
        String touch = say(layer.step() == 1 ? "bottom" : "touch", layer.bottom());
        drawJoint(panel, newest ? "strong alert newest" : "faint", foot, touch);
        if (newest) {
            drawJoint(panel, "strong newest", foot - size, say("top", layer.top()));
        }
    }

    private void drawNumber(Panel panel, String style, int number) {
        panel.text(style, MIDDLE - size * 68 / 100 - 10, foot(number) - size / 2 + 6, say("number", number));
    }

    /** Words beside the back edge of the plane where two dice meet. */
    private void drawJoint(Panel panel, String style, int foot, String words) {
        int x = MIDDLE + size * 68 / 100;
        int y = foot - size * 26 / 100;
        panel.path("leader", "M" + (x + 4) + " " + y + "h12");
        panel.text(style + " start", x + 22, y + 6, words);
    }

    private int foot(int number) {
        return GROUND - (number - lowest) * size;
    }

    private String say(String key, Object... arguments) {
        return Message.of("stacking.steps." + key, arguments).in(language);
    }
}
