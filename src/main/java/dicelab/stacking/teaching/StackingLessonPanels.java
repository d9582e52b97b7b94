package dicelab.stacking.teaching;

import dicelab.die.Side;
import dicelab.drawing.Cube;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.stacking.rules.Die;
import dicelab.stacking.steps.FaceTiles;
import dicelab.stacking.steps.Layer;
import dicelab.stacking.steps.StackingHistory;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The panels of the stacking lesson. */
record StackingLessonPanels(Language language) {
    private static final int NET_WIDTH = 350;
    private static final int TOWER_WIDTH = 176;
    private static final int DIE = 52;
    private static final int CALLS_WIDTH = 500;
    private static final int CALLS_HEIGHT = 330;
    private static final int CALL = 44;

    /** A die that has yet to be placed. */
    Panel unplaced(Layer layer) {
        return net(layer, FaceTiles.plain(layer.die()), say("picture.unplaced"));
    }

    /** A die with its bottom and top marked, and its best side left to be found. */
    Panel placed(Layer layer) {
        Function<Side, Tile> marked = FaceTiles.net(layer, language);
        Function<Side, Tile> faces =
                side -> (marked.apply(side).mark() == Mark.CHOSEN ? FaceTiles.plain(layer.die()) : marked).apply(side);
        return net(layer, faces, say("picture.placed", layer.bottom(), layer.top()));
    }

    Panel scored(Layer layer) {
        return net(
                layer,
                FaceTiles.net(layer, language),
                say("picture.scored", layer.bottom(), layer.top(), layer.side()));
    }

    private Panel net(Layer layer, Function<Side, Tile> faces, String note) {
        Panel panel = new Panel(
                NET_WIDTH, 316, say("name.net", layer.step(), layer.die().lettered(), note));
        panel.caption(Message.of("stacking.steps.net", layer.step()).in(language));
        Net.WIDE.draw(panel, 23, 44, 76, faces);
        panel.text("strong", NET_WIDTH / 2, 304, note);
        return panel;
    }

    /** A whole short tower, best side toward the reader, with the number at each height where faces are covered. */
    Panel tower(StackingHistory history, boolean best) {
        List<Layer> layers = new ArrayList<>();
        history.steps(1, history.tower().steps()).forEach(layers::add);
        int ground = 62 + layers.size() * DIE;
        List<Integer> sides = layers.stream().map(Layer::side).toList();
        Panel panel = new Panel(
                TOWER_WIDTH, ground + 50, say("name.tower", history.start().name(), sides, history.total()));
        panel.caption(say("picture.start", history.start().name()));
        panel.path("floor", "M28 " + ground + "h120");
        joint(panel, ground, layers.get(0).bottom());
        for (Layer layer : layers) {
            int foot = ground - (layer.step() - 1) * DIE;
            Function<Side, Tile> faces = FaceTiles.cube(layer);
            panel.group(
                    "large",
                    () -> Cube.FRONT.draw(panel, 76, foot - DIE * 63 / 100, DIE, side -> {
                        Tile tile = faces.apply(side);
                        boolean front = side == Side.SOUTH;
                        Mark mark = front && layer.side() < Die.FACES ? Mark.CHANGED : Mark.NONE;
                        return new Tile(front ? tile.value() : "", "", tile.tint(), "", mark);
                    }));
            joint(panel, foot - DIE, layer.top());
        }
        String total = say(best ? "picture.best" : "picture.total", history.total());
        panel.text(best ? "sum good" : "sum", TOWER_WIDTH / 2, ground + 32, total);
        return panel;
    }

    private static void joint(Panel panel, int foot, int value) {
        int y = foot - DIE * 26 / 100;
        panel.path("leader", "M116 " + y + "h10");
        panel.text(value == Die.FACES ? "strong alert" : "faint", 138, y + 6, Integer.toString(value));
    }

    /** The calls that are open when a recursion reaches the top of a tall tower. */
    Panel recursion(StackingHistory history) {
        int dice = history.tower().steps();
        Panel panel = new Panel(CALLS_WIDTH, CALLS_HEIGHT, say("name.recursion", dice));
        panel.caption(say("picture.recursion", dice));
        int[] shown = {1, 2, 3, 0, dice - 1, dice};
        for (int i = 0; i < shown.length; i++) {
            int y = callTop(i);
            if (shown[i] == 0) {
                panel.path("outline", "M70 " + y + "v38m360 0v-38");
                panel.text("strong alert", CALLS_WIDTH / 2, y + 26, say("picture.waiting", dice - shown.length + 1));
            } else {
                call(panel, shown[i] == dice ? "current" : "", y, history.step(shown[i]));
            }
        }
        return panel;
    }

    /** The one call that a loop needs for the same tower. */
    Panel loop(StackingHistory history) {
        int dice = history.tower().steps();
        Panel panel = new Panel(CALLS_WIDTH, CALLS_HEIGHT, say("name.loop", dice));
        panel.caption(say("picture.loop"));
        int y = callTop(0);
        call(panel, "current", y, history.step(dice));
        panel.path("arrow accent", "M330 " + (y - 4) + "v-30a80 80 0 0 0-160 0v18");
        panel.arrowhead("accent", 170, y - 11, 0, 1);
        panel.text("strong accent", CALLS_WIDTH / 2, y - 40, say("picture.times", dice));
        return panel;
    }

    private static int callTop(int depth) {
        return CALLS_HEIGHT - 14 - (depth + 1) * CALL;
    }

    private void call(Panel panel, String style, int y, Layer layer) {
        panel.group(style.isEmpty() ? "slab" : "", () -> panel.box(style, 60, y, 380, CALL - 6));
        panel.text(
                "strong start",
                76,
                y + 25,
                Message.of("stacking.steps.net", layer.step()).in(language));
        panel.text("end", 424, y + 25, say("picture.call", layer.top(), layer.total()));
    }

    private String say(String key, Object... arguments) {
        return Message.of("stacking.lesson." + key, arguments).in(language);
    }
}
