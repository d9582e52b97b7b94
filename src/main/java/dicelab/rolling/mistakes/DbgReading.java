package dicelab.rolling.mistakes;

import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.puzzle.DbgLines;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.steps.RollingHistory;
import dicelab.rolling.steps.RollingStep;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One way to read a program's {@code dbg} lines, followed until a line cannot be right. */
final class DbgReading {
    private static final Side[] SIDES = Side.values();

    /** How a program may depart from the line that it was offered, and be right all the same. */
    enum Habit {
        NONE,
        BEFORE_THE_TRADE,
        BEFORE_THE_COMMAND,
        ALSO_AT_THE_START,
        A_NUMBER_FIRST,
        COLUMN_FIRST
    }

    /**
     * What a reading takes for granted.
     *
     * @param eachCommand whether a blocked command has a line too
     * @param origin the number of the first row and column
     * @param byLabel whether a slot is a face that moves, and not a side that stays
     */
    record Style(Habit habit, boolean eachCommand, int origin, boolean byLabel) {
        static Stream<Style> all(Habit habit) {
            return IntStream.range(0, 8).mapToObj(bits -> new Style(habit, (bits & 1) != 0, bits >> 1 & 1, bits >= 4));
        }

        int firstSlot() {
            return habit == Habit.A_NUMBER_FIRST ? 3 : 2;
        }
    }

    /** What the first wrong line should have shown: a die after a step, with a value for each side. */
    record Expected(int step, RollingDie die, List<Integer> values) {}

    private final DbgLines lines;
    private final Style style;
    private final Slots slots;
    private int matched;
    private boolean endsTogether;
    private @Nullable Expected expected;

    DbgReading(RollingHistory history, DbgLines lines, Style style) {
        this.lines = lines;
        this.style = style;
        slots = new Slots(lines.width() - style.firstSlot());
        follow(history);
    }

    Style style() {
        return style;
    }

    /** How many lines are right before the first that is not. */
    int matched() {
        return matched;
    }

    /** Whether every line is right, and no step is left without one. */
    boolean isWhole() {
        return endsTogether;
    }

    @Nullable
    Expected expected() {
        return expected;
    }

    /** The place on the first line that was not matched, counted from 0. */
    Cell place() {
        int first = lines.number(matched, style.firstSlot() - 2) - style.origin();
        int second = lines.number(matched, style.firstSlot() - 1) - style.origin();
        return style.habit() == Habit.COLUMN_FIRST ? new Cell(second, first) : new Cell(first, second);
    }

    boolean isMisplaced() {
        return expected != null && !place().equals(expected.die().place());
    }

    /** The slots that the lines before the wrong one allow to be this side of the die. */
    IntStream slotsOf(Side side, RollingDie die) {
        return slots.of(index(side, die));
    }

    /** What a slot holds on the first line that was not matched. */
    int value(int slot) {
        return lines.number(matched, style.firstSlot() + slot);
    }

    private void follow(RollingHistory history) {
        if (style.habit() == Habit.ALSO_AT_THE_START && !takes(0, history.die(0), 0)) {
            return;
        }
        // A line that lies where a blocked command leads was printed for that command, if it is wrong at all.
        Expected overTheEdge = null;
        for (RollingStep step : history.steps(1, history.route().steps())) {
            RollingDie die = step.after();
            if (step.moved() || style.eachCommand()) {
                if (!takes(step)) {
                    expected = overTheEdge == null ? expected : overTheEdge;
                    return;
                }
                overTheEdge = null;
            } else if (overTheEdge == null
                    && matched < lines.count()
                    && place().equals(die.place().toward(step.command()))) {
                overTheEdge = expected(step.number(), die, die.value(Side.BOTTOM));
            }
        }
        expected = overTheEdge;
        endsTogether = matched == lines.count();
    }

    private boolean takes(RollingStep step) {
        if (style.habit() == Habit.BEFORE_THE_COMMAND) {
            return takes(step.number() - 1, step.before(), step.before().value(Side.BOTTOM));
        }
        boolean untraded = style.habit() == Habit.BEFORE_THE_TRADE && step.moved();
        int bottom = untraded
                ? step.before().value(step.command().ahead())
                : step.after().value(Side.BOTTOM);
        return takes(step.number(), step.after(), bottom);
    }

    /** Whether there is a next line, and it can be this state. */
    private boolean takes(int step, RollingDie die, int bottom) {
        if (matched == lines.count()) {
            return false;
        }
        int[] faces = new int[SIDES.length];
        for (Side side : SIDES) {
            faces[index(side, die)] = side == Side.BOTTOM ? bottom : die.value(side);
        }
        if (place().equals(die.place()) && slots.narrow(faces, this::value)) {
            matched++;
            return true;
        }
        expected = expected(step, die, bottom);
        return false;
    }

    private int index(Side side, RollingDie die) {
        return style.byLabel() ? die.orientation().label(side) - 1 : side.ordinal();
    }

    private static Expected expected(int step, RollingDie die, int bottom) {
        return new Expected(
                step,
                die,
                Stream.of(SIDES)
                        .map(side -> side == Side.BOTTOM ? bottom : die.value(side))
                        .toList());
    }
}
