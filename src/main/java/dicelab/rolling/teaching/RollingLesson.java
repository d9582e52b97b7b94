package dicelab.rolling.teaching;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.board.DieTiles;
import dicelab.board.NetPanels;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.FoldingNet;
import dicelab.drawing.Net;
import dicelab.drawing.Words;
import dicelab.puzzle.Example;
import dicelab.puzzle.Lesson;
import dicelab.rolling.steps.RollingHistory;
import dicelab.rolling.steps.RollingInput;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the lesson's exhibits by rolling a die. */
@Internal
public final class RollingLesson {
    private static final Orientation FIRST = Orientation.FIRST;

    private final Language language;
    private final RollingLessonPanels panels;
    private final Map<String, Object> exhibits = new HashMap<>();

    public RollingLesson(Language language) {
        this.language = language;
        panels = new RollingLessonPanels(language);
    }

    public Lesson lesson() {
        opposites();
        fourFaces();
        twoRoutes();
        orientations();
        names();
        FoldingNet net = new FoldingNet(Net.UPRIGHT, say("name.fold").in(language), DieTiles.labels(FIRST));
        return new Lesson(
                List.of("fold", "four-faces", "two-routes", "orientations", "names"), net, Map.copyOf(exhibits));
    }

    private void opposites() {
        List<Message> pairs = Stream.of(Side.TOP, Side.NORTH, Side.EAST)
                .map(side -> Message.of("teaching.fold.pair", FIRST.label(side), FIRST.label(side.opposite())))
                .toList();
        exhibits.put("opposites", say("fold.answer", pairs));
    }

    private void fourFaces() {
        exhibits.put("east", Figure.of(panels.roll(Direction.EAST), panels.ring(Direction.EAST)));
        exhibits.put(
                "rings",
                new Figure(Stream.of(Direction.values()).map(panels::ring).toList()));
        Orientation north = FIRST.roll(Direction.NORTH);
        exhibits.put(
                "north",
                say("four-faces.answer", north.label(Side.TOP), north.label(Side.EAST), north.label(Side.WEST)));
        RollingHistory tour = rolled(Direction.EAST, Direction.NORTH, Direction.WEST, Direction.SOUTH);
        exhibits.put("tour", Example.of("tour", tour.route(), 1));
    }

    private void twoRoutes() {
        RollingHistory one = rolled(Direction.NORTH, Direction.EAST, Direction.EAST);
        RollingHistory other = rolled(Direction.SOUTH, Direction.EAST, Direction.EAST);
        int last = one.route().steps();
        Message way = Words.direction(one.route().command(last));
        exhibits.put("meeting", Figure.of(panels.route(1, one, false), panels.route(2, other, false)));
        exhibits.put("parting", Figure.of(panels.route(1, one, true), panels.route(2, other, true)));
        exhibits.put("routesQuestion", say("two-routes.question", top(one, last - 1), way));
        exhibits.put(
                "routesAnswer", say("two-routes.answer", top(one, last - 1), way, top(one, last), top(other, last)));
        exhibits.put("firstRoute", Example.of("first-route", one.route(), last - 1));
        exhibits.put("secondRoute", Example.of("second-route", other.route(), last - 1));
    }

    /** A place in a solution's array, what it is often called, and the side that it stands for. */
    record Slot(int number, String name, Message side) {}

    private void names() {
        exhibits.put(
                "slotNet",
                Figure.of(NetPanels.labelled(Message.of("rolling.page.net").in(language), language)));
        List<String> names = List.of("UP", "FRONT", "RIGHT", "LEFT", "BACK", "BOTTOM");
        exhibits.put(
                "slots",
                Stream.of(Side.values())
                        .sorted(Comparator.comparingInt(FIRST::label))
                        .map(side -> new Slot(FIRST.label(side), names.get(FIRST.label(side) - 1), Words.side(side)))
                        .toList());
    }

    private void orientations() {
        exhibits.put(
                "all",
                new Figure(IntStream.rangeClosed(1, Side.values().length)
                        .mapToObj(panels::withTop)
                        .toList()));
        exhibits.put("count", Orientation.all().size());
        int top = FIRST.label(Side.TOP);
        int south = FIRST.label(Side.EAST);
        int east = Orientation.with(Side.TOP, top, Side.SOUTH, south).label(Side.EAST);
        exhibits.put("mirrorQuestion", say("orientations.question", top, south, FIRST.label(Side.SOUTH)));
        exhibits.put("mirrorAnswer", say("orientations.answer", top, south, east));
    }

    /** From the middle of the west edge of a board whose cells all differ, so that different faces print differently. */
    private static RollingHistory rolled(Direction... ways) {
        byte[] commands = new byte[ways.length];
        for (int i = 0; i < ways.length; i++) {
            commands[i] = (byte) ways[i].command();
        }
        return new RollingHistory(
                new RollingInput(new Board(3, 3, new byte[] {7, 1, 2, 0, 3, 4, 8, 5, 6}), 1, 0, commands));
    }

    private static int top(RollingHistory history, int step) {
        return history.die(step).orientation().label(Side.TOP);
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("rolling.lesson." + key, arguments);
    }
}
