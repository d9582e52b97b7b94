package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.board.StatePanels;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.DbgLines;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Slip;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.steps.RollingHistory;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The first wrong {@code dbg} line, beside the state that it should show.
 *
 * @param readings those that get as far as this line. A face is named only where they all agree on it
 */
record DbgSlip(RollingHistory history, DbgLines lines, List<DbgReading> readings, DbgReading.Expected expected) {
    Slip slip() {
        Message when = expected.step() == 0
                ? Message.of("rolling.beside.start")
                : Message.of(
                        "rolling.beside.command",
                        expected.step(),
                        Words.direction(history.route().command(expected.step())));
        Message sentence = message("wrong", when, reading().matched() + 1, difference());
        return new Slip(expected.step(), null, new Exhibit(sentence, this::draw));
    }

    private DbgReading reading() {
        return readings.get(0);
    }

    private Message difference() {
        int origin = reading().style().origin();
        if (reading().isMisplaced()) {
            Cell given = reading().place();
            RollingDie die = expected.die();
            return message(
                    "place",
                    given.row() + origin,
                    given.column() + origin,
                    die.row() + origin,
                    die.column() + origin,
                    origin);
        }
        for (Side side : Side.values()) {
            Set<Integer> slots = agreed(each -> each.slotsOf(side, expected.die()));
            if (differs(side) && slots.size() == 1) {
                return message(
                        "face",
                        slots.iterator().next() + 1,
                        Words.side(side),
                        given(side).orElseThrow(),
                        right(side));
            }
        }
        return message(
                "unsettled",
                lines.numbers(reading().matched(), reading().style().firstSlot()),
                expected.values());
    }

    private Figure draw(Language language) {
        StatePanels right = new StatePanels("right", language);
        StatePanels wrong = new StatePanels("wrong", language);
        Function<Side, Tile> rightFaces = side -> tile(side, Integer.toString(right(side)));
        Function<Side, Tile> givenFaces =
                side -> tile(side, given(side).map(String::valueOf).orElse("?"));
        Cell here = expected.die().place();
        Board board = history.route().board();
        Grid grid = new Grid(
                board.rows(), board.columns(), (row, column) -> history.cell(row, column, expected.step()), here);
        Panel rightNet = right.net(Message.of("rolling.slip.die.right"), rightFaces);
        Panel givenNet = wrong.net(message("die"), givenFaces);
        right.slab(rightNet, message("position"), spelled(here), reading().isMisplaced());
        wrong.slab(
                givenNet,
                message("position"),
                spelled(reading().place()),
                reading().isMisplaced());
        if (Stream.of(Side.values()).anyMatch(side -> given(side).isEmpty())) {
            wrong.foot(givenNet, message("unknown"), false);
        }
        return Figure.of(
                right.board(Message.of("rolling.slip.board.right"), grid.die(rightFaces), here), rightNet, givenNet);
    }

    private String spelled(Cell cell) {
        int origin = reading().style().origin();
        return (cell.row() + origin) + ", " + (cell.column() + origin);
    }

    private Tile tile(Side side, String value) {
        return new Tile(
                value, "", expected.die().orientation().label(side), "", differs(side) ? Mark.CHANGED : Mark.NONE);
    }

    private int right(Side side) {
        return expected.values().get(side.ordinal());
    }

    /** Empty where the slots that could be this face hold different values. */
    private Optional<Integer> given(Side side) {
        Set<Integer> values = agreed(each -> each.slotsOf(side, expected.die()).map(each::value));
        return values.size() == 1 ? values.stream().findFirst() : Optional.empty();
    }

    private boolean differs(Side side) {
        return given(side).filter(value -> value != right(side)).isPresent();
    }

    private Set<Integer> agreed(Function<DbgReading, IntStream> allowed) {
        return readings.stream().flatMapToInt(allowed).boxed().collect(Collectors.toSet());
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("rolling.dbg." + key, arguments);
    }
}
