package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.rolling.steps.RollingInput;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The way that a wrong value takes to the first wrong line: the face or the cell that holds it after each step. It is
 * traced backward from that line, since most wrong values are never printed.
 */
final class Carriers {
    private static final Side[] SIDES = Side.values();
    private static final int BLOCKED = -1;
    private static final int CELL_DIFFERED = 1 << SIDES.length;

    private final int first;

    /** From the first step on: a cell's index, or the complement of a side's ordinal. */
    private final int[] places;

    /** For a program whose output first differs at this step. Empty unless the top face then does too. */
    Carriers(RollingStudentProgram program, RollingInput route, int shows) {
        byte[] differing = new byte[shows + 1];
        int[] landings = new int[shows + 1];
        ProgramPair pair = new ProgramPair(program, route);
        differing[0] = sides(pair);
        for (int step = 1; step <= shows; step++) {
            Cell next = ProgramPair.place(pair.right).toward(route.command(step));
            boolean rolls = route.board().contains(next.row(), next.column());
            boolean differed = rolls && pair.differs(next);
            pair.advance();
            landings[step] = rolls ? route.board().index(next.row(), next.column()) : BLOCKED;
            differing[step] = pair.apart() ? 0 : (byte) (sides(pair) | (differed ? CELL_DIFFERED : 0));
        }
        int[] traced = new int[shows + 1];
        int step = shows + 1;
        Integer place = shows > 0 && has(differing[shows], Side.TOP) ? Integer.valueOf(~Side.TOP.ordinal()) : null;
        while (place != null) {
            traced[--step] = place;
            place = step == 0
                    ? null
                    : source(place, route.command(step), landings[step], differing[step], differing[step - 1]);
        }
        first = step;
        places = Arrays.copyOfRange(traced, step, shows + 1);
    }

    /** Null unless a face holds it after this step. */
    @Nullable
    Side face(int step) {
        return covers(step) && places[step - first] < 0 ? SIDES[~places[step - first]] : null;
    }

    /** Null unless a cell holds it after the step that this pair has reached. */
    @Nullable
    Cell cell(ProgramPair pair) {
        int step = pair.step();
        Cell cell = covers(step) && places[step - first] >= 0 ? pair.cellAt(places[step - first]) : null;
        return cell != null && pair.differs(cell) ? cell : null;
    }

    long bytes() {
        return (long) Integer.BYTES * places.length;
    }

    private boolean covers(int step) {
        return step >= first && step < first + places.length;
    }

    /** Where the difference was one step earlier. Null if this step made it. */
    private static @Nullable Integer source(int place, Direction command, int landing, byte now, byte before) {
        if (place >= 0 && place != landing) {
            return place;
        }
        Side side = place >= 0 ? Side.BOTTOM : SIDES[~place];
        if (side == Side.BOTTOM && (now & CELL_DIFFERED) != 0) {
            return landing;
        }
        Side from = landing == BLOCKED ? side : command.reverse().carry(side);
        return has(before, from) ? Integer.valueOf(~from.ordinal()) : null;
    }

    private static boolean has(byte sides, Side side) {
        return (sides >> side.ordinal() & 1) != 0;
    }

    private static byte sides(ProgramPair pair) {
        int sides = 0;
        for (Side side : SIDES) {
            sides |= pair.differs(side) ? 1 << side.ordinal() : 0;
        }
        return (byte) sides;
    }
}
