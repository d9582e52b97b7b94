package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A set of ways to turn a die, given as the sources that each side may still have in each direction, and one run of a
 * model that tries them all at once. Where a side's sources hold different values, it gets a negative one that says
 * which slot, a direction and a side, is undecided.
 */
final class MovementSet {
    private static final Side[] SIDES = Side.values();
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int SLOTS = DIRECTIONS.length * SIDES.length;
    private static final byte ANY_SOURCE = 0b111111;
    private static final long ONE_ON_EVERY_SIDE = 0x01_01_01_01_01_01L;
    private static final byte[] RIGHT = rightSources();

    /** By slot: its possible sources, a bit for each. */
    private final byte[] sources;
    /** By slot: the six values, a byte for each, at the first turn that left it undecided. Never 0 after such a turn. */
    private final long[] doubts = new long[SLOTS];

    private MovementSet(byte[] sources) {
        this.sources = sources;
    }

    /** Any movement in these directions, and the right one in the others. */
    static MovementSet anyIn(Set<Direction> directions) {
        byte[] sources = RIGHT.clone();
        for (Direction direction : directions) {
            for (Side side : SIDES) {
                sources[slot(direction, side)] = ANY_SOURCE;
            }
        }
        return new MovementSet(sources);
    }

    /** Turns the die by all these movements, and returns whether they agree on the result. */
    boolean turn(ProgramState state, Direction direction) {
        long values = state.values();
        // On a small board one value soon spreads to every face, and then no movement changes anything.
        if (values == (values & 0xFF) * ONE_ON_EVERY_SIDE) {
            return true;
        }
        boolean agree = true;
        for (Side side : SIDES) {
            int slot = slot(direction, side);
            int possible = sources[slot];
            int first = Integer.numberOfTrailingZeros(possible);
            if (possible == 1 << first || alike(values, first, possible) == possible) {
                state.setValue(side, valueAt(values, first));
            } else {
                state.setValue(side, ~slot);
                doubts[slot] = doubts[slot] == 0 ? values : doubts[slot];
                agree = false;
            }
        }
        return agree;
    }

    /** Parts the set by the value that it first gave to the undecided slot. The part with the right source is first. */
    List<MovementSet> split(int undecided) {
        int slot = ~undecided;
        List<MovementSet> parts = new ArrayList<>();
        for (int rest = sources[slot]; rest != 0; ) {
            int source = Integer.numberOfTrailingZeros((rest & RIGHT[slot]) == 0 ? rest : RIGHT[slot]);
            byte[] part = sources.clone();
            part[slot] = (byte) alike(doubts[slot], source, rest);
            rest &= ~part[slot];
            parts.add(new MovementSet(part));
        }
        return parts;
    }

    /** The fewest slots in which a wrong member of this set differs from a real die; more than all if it has none. */
    int distance() {
        int changed = 0;
        boolean choice = false;
        for (int slot = 0; slot < SLOTS; slot++) {
            changed += (sources[slot] & RIGHT[slot]) == 0 ? 1 : 0;
            choice |= sources[slot] != RIGHT[slot];
        }
        return choice ? Math.max(1, changed) : Integer.MAX_VALUE;
    }

    /** In how many directions every member is wrong. */
    int wrongDirections() {
        int directions = 0;
        for (int slot = 0; slot < SLOTS; slot++) {
            directions |= (sources[slot] & RIGHT[slot]) == 0 ? 1 << (slot / SIDES.length) : 0;
        }
        return Integer.bitCount(directions);
    }

    /** A wrong member of this set at that {@link #distance}. */
    Rolls nearest() {
        int chosen = SLOTS - 1;
        while (sources[chosen] == RIGHT[chosen]) {
            chosen--;
        }
        int spoiled = wrongDirections() == 0 ? chosen : -1;
        return new Rolls(direction -> new Movement(side -> {
            int slot = slot(direction, side);
            int possible = slot == spoiled ? sources[slot] & ~RIGHT[slot] : sources[slot];
            // After the right source, a face that stays where it was is the likeliest: a line was left out.
            int likely = (possible & RIGHT[slot]) != 0 ? RIGHT[slot] : possible & (1 << side.ordinal());
            return SIDES[Integer.numberOfTrailingZeros(likely == 0 ? possible : likely)];
        }));
    }

    private static byte[] rightSources() {
        byte[] right = new byte[SLOTS];
        for (Direction direction : DIRECTIONS) {
            for (Side side : SIDES) {
                right[slot(direction, side)] =
                        (byte) (1 << Movement.right(direction).source(side).ordinal());
            }
        }
        return right;
    }

    private static int slot(Direction direction, Side side) {
        return direction.ordinal() * SIDES.length + side.ordinal();
    }

    /** Those of some sides that hold the same value as this one. */
    private static int alike(long values, int side, int among) {
        int alike = 0;
        for (int other = 0; other < SIDES.length; other++) {
            alike |= valueAt(values, other) == valueAt(values, side) ? 1 << other : 0;
        }
        return alike & among;
    }

    private static int valueAt(long values, int side) {
        return (byte) (values >> (Byte.SIZE * side));
    }
}
