package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.die.Side;
import dicelab.drawing.Cube;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.Solution.Start;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The picture of one step: the six starts, the tower so far, and the die just placed, or about to be the first.
 *
 * @param starts empty to hold back their totals
 */
@Internal
public record StackingFigure(StackingHistory history, List<Start> starts, Language language) {
    private static final int NET_WIDTH = 340;
    private static final int CUBE_WIDTH = 160;
    private static final int FREE_CORNER = 252;
    private static final int ROW = 56;
    private static final int MOST_DICE_IN_LARGE_TYPE = 10_000;

    /** The letters in the order of the input, each with the letter opposite it. */
    public static Panel labelled(Language language) {
        return Net.WIDE.alone(Message.of("stacking.page.net").in(language), NET_WIDTH, 80, FaceTiles::letter);
    }

    Figure draw(int step) {
        Panel tower = new TowerPanel(history, step, language).draw();
        if (step == 0) {
            return Figure.of(startsPanel(), tower, firstNet(), firstFolded());
        }
        Layer layer = history.step(step);
        return Figure.of(startsPanel(), tower, net(layer, FaceTiles.net(layer, language)), cube(layer));
    }

    /** The tower before this step, and the die that comes next. The starts are left out: their totals are a hint. */
    Figure awaiting(int step) {
        return Figure.of(new TowerPanel(history, step - 1, language).draw(), unplacedNet(step));
    }

    /** The tower and the net after a step that someone predicted, with a frame on each value that was a wrong guess. */
    Figure answering(Layer layer, List<Integer> wrong) {
        Panel net = net(layer, FaceTiles.guessed(layer, wrong, language));
        Face bottom = layer.die().faceShowing(layer.bottom());
        net.text("sum accent", FREE_CORNER, 102, bottom + " ↔ " + bottom.opposite());
        net.text(
                "faint",
                FREE_CORNER,
                126,
                Message.of("stacking.practice.opposite").in(language));
        return Figure.of(new TowerPanel(history, layer.step(), language).draw(), net);
    }

    private Panel startsPanel() {
        List<String> totals = new ArrayList<>();
        for (Start start : starts) {
            totals.add(start.name() + " " + start.total());
        }
        Panel panel = new Panel(
                250,
                Panel.HEIGHT,
                say(
                        "name.starts",
                        starts.isEmpty() ? "?" : totals,
                        history.start().name()));
        panel.caption(say("starts"));
        boolean bestSeen = false;
        for (Face face : Face.values()) {
            int y = 48 + face.ordinal() * ROW;
            if (face == history.start()) {
                panel.box("current", 6, y, 234, ROW - 4);
                panel.arrowhead("accent", 13, y + 26, 1, 0);
            }
            Tile letter = Tile.plain(face.name(), face.label());
            panel.group("large", () -> letter.draw(panel, 26, y + 6, 40));
            if (starts.isEmpty()) {
                panel.text("sum start faint", 76, y + 33, "?");
                continue;
            }
            Start start = starts.get(face.ordinal());
            String style = totalStyle() + " start";
            panel.text(start.best() ? style + " good" : style, 76, y + 33, say("number", start.total()));
            if (start.best()) {
                panel.text("strong end good", 232, y + 33, say(bestSeen ? "equal" : "best"));
                bestSeen = true;
            }
        }
        return panel;
    }

    /** The values around a die as it lies, in the order of their letters. */
    static List<Integer> sides(Layer layer) {
        return Stream.of(Face.values())
                .map(layer.die()::value)
                .filter(value -> value != layer.bottom() && value != layer.top())
                .toList();
    }

    private Panel net(Layer layer, Function<Side, Tile> faces) {
        String name = say("name.net", layer.step(), layer.die().lettered(), layer.bottom(), layer.top(), layer.side());
        Panel panel = netPanel(name, layer.step(), faces);
        panel.text("faint", NET_WIDTH / 2, 348, say("sides", sides(layer), layer.side()));
        int before = layer.total() - layer.side();
        panel.text(totalStyle(), NET_WIDTH / 2, 382, say("sum", before, layer.side(), layer.total()));
        return panel;
    }

    private Panel unplacedNet(int step) {
        Die die = history.tower().die(step - 1);
        String name = say("name.unplaced", step, die.lettered());
        return netPanel(name, step, FaceTiles.unplaced(die, step == 1 ? history.start() : null, language));
    }

    private Panel firstNet() {
        Panel panel = unplacedNet(1);
        panel.text("faint", NET_WIDTH / 2, 348, say("opposite"));
        return panel;
    }

    private Panel netPanel(String name, int die, Function<Side, Tile> faces) {
        Panel panel = new Panel(NET_WIDTH, Panel.HEIGHT, name);
        panel.caption(say("net", die));
        Net.WIDE.draw(panel, 10, 68, 80, faces);
        return panel;
    }

    private Panel cube(Layer layer) {
        Function<Side, Tile> faces = FaceTiles.cube(layer);
        Panel panel = cubePanel("cube", say("name.cube", layer.top(), layer.side()), side -> switch (side) {
            case SOUTH -> faces.apply(side).marked(Mark.CHOSEN).noted(say("chosen"));
            case TOP -> faces.apply(side).noted(Words.side(side).in(language));
            default -> faces.apply(side);
        });
        panel.text("faint", CUBE_WIDTH / 2, 302, say("bottom", layer.bottom()));
        return panel;
    }

    private Panel firstFolded() {
        return cubePanel(
                "folded", say("name.folded"), FaceTiles.unplaced(history.tower().die(0), null, language));
    }

    private Panel cubePanel(String caption, String name, Function<Side, Tile> faces) {
        Panel panel = new Panel(CUBE_WIDTH, Panel.HEIGHT, name);
        panel.caption(say(caption));
        Cube.CORNER.draw(panel, CUBE_WIDTH / 2 + 4, 188, 102, faces);
        return panel;
    }

    private String totalStyle() {
        return history.tower().steps() > MOST_DICE_IN_LARGE_TYPE ? "strong" : "sum";
    }

    private String say(String key, Object... arguments) {
        return Message.of("stacking.steps." + key, arguments).in(language);
    }
}
