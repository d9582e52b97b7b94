package dicelab.rolling.mistakes;

import dicelab.die.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A set of movements, given as the sources that each side may still have, and one run of a model that tries them all
 * at once. Where a side's sources hold different values, it gets a negative one that says which side is undecided.
 */
final class MovementSet {
    private static final Side[] SIDES = Side.values();
    private static final int ANY_SOURCE = (1 << SIDES.length) - 1;
    private static final long ONE_ON_EVERY_SIDE = 0x01_01_01_01_01_01L;

    /** By side: its possible sources, a bit for each. */
    private final int[] sources;
    /** By side: the six values, a byte for each, at the first turn that left it undecided. Never 0 after such a turn. */
    private final long[] doubts = new long[SIDES.length];

    private MovementSet(int[] sources) {
        this.sources = sources;
    }

    static MovementSet all() {
        int[] sources = new int[SIDES.length];
        Arrays.fill(sources, ANY_SOURCE);
        return new MovementSet(sources);
    }

    /** Turns the die by all these movements, and returns whether they agree on the result. */
    boolean turn(ProgramState state) {
        long values = state.values();
        // On a small board one value soon spreads to every face, and then no movement changes anything.
        if (values == (values & 0xFF) * ONE_ON_EVERY_SIDE) {
            return true;
        }
        boolean agree = true;
        for (Side side : SIDES) {
            int possible = sources[side.ordinal()];
            int first = Integer.numberOfTrailingZeros(possible);
            if (possible == 1 << first || alike(values, first, possible) == possible) {
                state.setValue(side, valueAt(values, first));
            } else {
                state.setValue(side, ~side.ordinal());
                doubts[side.ordinal()] = doubts[side.ordinal()] == 0 ? values : doubts[side.ordinal()];
                agree = false;
            }
        }
        return agree;
    }

    /** Parts the set by the value that it first gave to the undecided side. The part with the right source is first. */
    List<MovementSet> split(int undecided, Movement right) {
        int side = ~undecided;
        int rightSource = right.source(SIDES[side]).ordinal();
        List<MovementSet> parts = new ArrayList<>();
        for (int rest = sources[side]; rest != 0; ) {
            int source = has(rest, rightSource) ? rightSource : Integer.numberOfTrailingZeros(rest);
            int[] part = sources.clone();
            part[side] = alike(doubts[side], source, rest);
            rest &= ~part[side];
            parts.add(new MovementSet(part));
        }
        return parts;
    }

    /** The fewest sides in which a wrong movement of this set differs from the right one; past six if it has none. */
    int distance(Movement right) {
        int changed = 0;
        boolean choice = false;
        for (Side side : SIDES) {
            changed += has(sources[side.ordinal()], right.source(side).ordinal()) ? 0 : 1;
            choice |= Integer.bitCount(sources[side.ordinal()]) > 1;
        }
        if (changed == 0) {
            return choice ? 1 : SIDES.length + 1;
        }
        return changed;
    }

    /** A wrong movement of this set at that {@link #distance}. */
    Movement nearest(Movement right) {
        Movement nearest = right;
        Movement oneChange = right;
        boolean changed = false;
        for (Side side : SIDES) {
            int wrong = sources[side.ordinal()] & ~(1 << right.source(side).ordinal());
            if (wrong != 0) {
                // A face that stays where it was is the likeliest slip: a line was left out.
                Side source = has(wrong, side.ordinal()) ? side : SIDES[Integer.numberOfTrailingZeros(wrong)];
                oneChange = right.with(side, source);
                if (wrong == sources[side.ordinal()]) {
                    nearest = nearest.with(side, source);
                    changed = true;
                }
            }
        }
        return changed ? nearest : oneChange;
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

    private static boolean has(int sides, int side) {
        return (sides >> side & 1) != 0;
    }
}
