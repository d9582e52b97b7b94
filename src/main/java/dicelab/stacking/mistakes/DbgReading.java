package dicelab.stacking.mistakes;

import dicelab.puzzle.DbgLines;
import dicelab.stacking.mistakes.StackingStudentProgram.Placing;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One way to read a program's {@code dbg} lines: each run of them is held against the start that it fits longest. */
final class DbgReading {
    /** Which line belongs to which die. The first is the one that students are asked for. */
    enum Layout {
        EACH_DIE,
        WITHOUT_FIRST,
        WITHOUT_LAST,
        DOWNWARD,
        SIX_STARTS_AT_ONCE
    }

    /** How a bottom and a top are written. */
    enum Naming {
        VALUE,
        POSITION_FROM_0,
        POSITION_FROM_1
    }

    /** A line, from 0, that is wrong for a die, from 1. */
    record Miss(int line, Face start, int step, Placing right, Placing given) {}

    private final StackingInput tower;
    private final DbgLines lines;
    private final Layout layout;
    private final Naming naming;

    /** How many lines a start has. */
    private final int length;

    /** What the sides of each start add up to. */
    private final int[] sums = new int[Die.FACES];

    private int matched;
    private @Nullable Miss first;

    DbgReading(StackingInput tower, DbgLines lines, Layout layout, Naming naming) {
        this.tower = tower;
        this.lines = lines;
        this.layout = layout;
        this.naming = naming;
        length = tower.steps() - (layout == Layout.WITHOUT_FIRST || layout == Layout.WITHOUT_LAST ? 1 : 0);
        Arrays.fill(sums, ClimbPanels.UNTRIED);
        boolean even = length > 0 && lines.count() % length == 0;
        int runs = even ? lines.count() / length : 0;
        if (!even && layout == Layout.EACH_DIE) {
            // Some start lacks lines or has too many, so the later ones cannot be told apart.
            follow(0, Math.min(length, lines.count()));
        }
        for (int run = 0; run < runs; run++) {
            follow(run, length);
        }
    }

    Layout layout() {
        return layout;
    }

    /** Whether it has lines for six starts, no more and no fewer. */
    boolean hasSixRuns() {
        return lines.count() == Die.FACES * length;
    }

    /** How many lines are right, not counting any above a wrong one. */
    int matched() {
        return matched;
    }

    /** The wrong line of the lowest die, so that the order of the starts does not matter. */
    @Nullable
    Miss first() {
        return first;
    }

    int[] sums() {
        return sums.clone();
    }

    private void follow(int run, int count) {
        Miss latest = null;
        Face start = Face.A;
        for (Face face : Climb.FACES) {
            Miss miss = miss(run, count, face);
            if (miss == null || latest == null || closeness(miss) > closeness(latest)) {
                latest = miss;
                start = face;
            }
            if (miss == null) {
                break;
            }
        }
        matched += latest == null ? count : latest.step() - 1 - skipped();
        sums[start.ordinal()] = IntStream.range(0, count)
                .map(i -> lines.number(line(run, i), 2))
                .sum();
        if (latest != null && (first == null || latest.step() < first.step())) {
            first = latest;
        }
    }

    private static int closeness(Miss miss) {
        return 2 * miss.step() + (miss.right().bottom() == miss.given().bottom() ? 1 : 0);
    }

    private @Nullable Miss miss(int run, int count, Face start) {
        int bottom = tower.die(0).value(start);
        for (int height = 0; height < count + skipped(); height++) {
            Die die = tower.die(height);
            if (height >= skipped()) {
                int line = line(run, height - skipped());
                Placing right = new Placing(bottom, die.top(bottom), die.bestSide(bottom));
                Placing given = new Placing(
                        value(die, lines.number(line, 0)), value(die, lines.number(line, 1)), lines.number(line, 2));
                if (!given.equals(right)) {
                    return new Miss(line, start, height + 1, right, given);
                }
            }
            bottom = die.top(bottom);
        }
        return null;
    }

    private int skipped() {
        return layout == Layout.WITHOUT_FIRST ? 1 : 0;
    }

    private int line(int run, int index) {
        return switch (layout) {
            case DOWNWARD -> run * length + length - 1 - index;
            case SIX_STARTS_AT_ONCE -> index * (lines.count() / length) + run;
            default -> run * length + index;
        };
    }

    private int value(Die die, int written) {
        int position = written - (naming == Naming.POSITION_FROM_1 ? 1 : 0);
        if (naming == Naming.VALUE) {
            return written;
        }
        return position >= 0 && position < Die.FACES ? die.value(Climb.faceAt(position)) : 0;
    }
}
