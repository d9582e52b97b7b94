package dicelab.rolling.teaching;

import dicelab.board.DieTiles;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Cube;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.rolling.steps.RollingHistory;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The panels of the rolling lesson. Their faces show labels and no values, since they are about where faces go. */
record RollingLessonPanels(Language language) {
    private static final int WIDE = 530;
    private static final int RING_WIDTH = 264;
    private static final int RING_HEIGHT = 330;
    private static final int RING_MIDDLE = 166;
    private static final int RADIUS = 82;
    private static final int FACE = 72;
    private static final int ROUTE_WIDTH = 560;
    private static final int STRIDE = 154;

    /** The die as it first lies, and after one roll. */
    Panel roll(Direction way) {
        Orientation after = Orientation.FIRST.roll(way);
        Panel panel = new Panel(
                WIDE, RING_HEIGHT, say("name.roll", seen(Orientation.FIRST), Words.direction(way), seen(after)));
        panel.text("caption", 115, 24, Message.of("rolling.steps.before").in(language));
        panel.text("caption", 395, 24, Message.of("rolling.steps.after").in(language));
        Cube.CORNER.draw(panel, 115, RING_MIDDLE, 124, named(Orientation.FIRST));
        arrow(panel, 255, RING_MIDDLE, 34, way);
        Cube.CORNER.draw(panel, 395, RING_MIDDLE, 124, named(after));
        return panel;
    }

    /** The four faces that a roll moves, seen along its axis, with an arrow to where each goes. */
    Panel ring(Direction way) {
        List<Side> moving = Stream.iterate(Side.TOP, way::carry).limit(4).toList();
        List<Message> staying = Stream.of(Side.values())
                .filter(side -> way.carry(side) == side)
                .map(Words::side)
                .toList();
        String stay = say("picture.stay", staying.get(0), staying.get(1));
        String command = say("picture.command", way.command(), Words.direction(way));
        List<Message> order = moving.stream().map(Words::side).toList();
        Panel panel = new Panel(RING_WIDTH, RING_HEIGHT, say("name.ring", command, order, stay));
        panel.caption(command);
        // East and north lie to the right, so a roll and its reverse differ only in their arrows.
        int turn = way.columnStep() - way.rowStep();
        int outX = 0;
        int outY = -1;
        for (Side side : moving) {
            int nextX = -outY * turn;
            int nextY = outX * turn;
            int x = RING_WIDTH / 2 + RADIUS * outX;
            int y = RING_MIDDLE + RADIUS * outY;
            named(Orientation.FIRST).apply(side).draw(panel, x - FACE / 2, y - FACE / 2, FACE);
            int cornerX = x + RADIUS * nextX;
            int cornerY = y + RADIUS * nextY;
            int endX = cornerX - 33 * outX;
            int endY = cornerY - 33 * outY;
            panel.path(
                    "arrow accent",
                    "M" + (x + 43 * nextX) + " " + (y + 43 * nextY) + "Q" + cornerX + " " + cornerY + " " + endX + " "
                            + endY);
            panel.arrowhead("accent", endX, endY, -outX, -outY);
            outX = nextX;
            outY = nextY;
        }
        panel.text("faint", RING_WIDTH / 2, 314, stay);
        return panel;
    }

    /** The die at each step of a route of three commands. The last may be left for the reader to predict. */
    Panel route(int number, RollingHistory history, boolean told) {
        int last = history.route().steps();
        List<Message> ways = Stream.iterate(1, step -> step <= last, step -> step + 1)
                .map(step -> Words.direction(history.route().command(step)))
                .toList();
        List<String> tops = Stream.iterate(0, step -> step <= last, step -> step + 1)
                .map(step -> step == last && !told
                        ? "?"
                        : Integer.toString(history.die(step).orientation().label(Side.TOP)))
                .toList();
        Panel panel = new Panel(ROUTE_WIDTH, 196, say("name.route", number, ways, tops));
        panel.caption(say("picture.route", number, ways));
        int stressed = told ? last : last - 1;
        for (int step = 0; step <= last; step++) {
            int x = 49 + step * STRIDE;
            Function<Side, Tile> faces = step == last && !told
                    ? side -> Tile.plain(side == Side.TOP ? "?" : "", 0)
                    : DieTiles.labels(history.die(step).orientation());
            panel.group("large", () -> Cube.CORNER.draw(panel, x, 100, 58, faces));
            panel.text(step == stressed ? "strong alert" : "faint", x, 176, say("picture.top", tops.get(step)));
            if (step > 0) {
                arrow(panel, x - STRIDE / 2, 106, 24, history.route().command(step));
            }
        }
        return panel;
    }

    /** The four orientations that have this label on top. */
    Panel withTop(int top) {
        List<Orientation> four = Orientation.all().stream()
                .filter(orientation -> orientation.label(Side.TOP) == top)
                .sorted(Comparator.comparingInt(orientation -> orientation.label(Side.SOUTH)))
                .toList();
        List<Integer> souths =
                four.stream().map(orientation -> orientation.label(Side.SOUTH)).toList();
        Panel panel = new Panel(WIDE, 116, say("name.top", top, souths));
        panel.text("strong start", 14, 64, say("picture.top", top));
        for (int i = 0; i < four.size(); i++) {
            int x = 138 + i * 102;
            Function<Side, Tile> faces = DieTiles.labels(four.get(i));
            panel.group("large", () -> Cube.CORNER.draw(panel, x, 58, 58, faces));
        }
        return panel;
    }

    private void arrow(Panel panel, int x, int y, int halfLength, Direction way) {
        panel.path("arrow accent", "M" + (x - halfLength) + " " + y + "h" + (2 * halfLength - 8));
        panel.arrowhead("accent", x + halfLength - 7, y, 1, 0);
        panel.text("accent", x, y - 14, Words.direction(way).in(language));
    }

    private Function<Side, Tile> named(Orientation orientation) {
        return DieTiles.withSideNames(DieTiles.labels(orientation), language);
    }

    private static Message seen(Orientation die) {
        return Message.of("rolling.lesson.name.die", die.label(Side.TOP), die.label(Side.SOUTH), die.label(Side.EAST));
    }

    private String say(String key, Object... arguments) {
        return Message.of("rolling.lesson." + key, arguments).in(language);
    }
}
