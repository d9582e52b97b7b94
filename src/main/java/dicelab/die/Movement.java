package dicelab.die;

import dicelab.Internal;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Where each side of a die gets its face from. There are 6^6 movements, since a face can be lost or doubled. */
@Internal
public final class Movement {
    private static final Side[] SIDES = Side.values();
    private static final Movement[] RIGHT = Arrays.stream(Direction.values())
            .map(direction -> new Movement(direction.reverse()::carry))
            .toArray(Movement[]::new);

    public static final Movement STILL = new Movement(side -> side);

    private final int[] sources = new int[SIDES.length];

    public Movement(UnaryOperator<Side> source) {
        Arrays.setAll(sources, side -> source.apply(SIDES[side]).ordinal());
    }

    /** What a real die does. */
    public static Movement right(Direction direction) {
        return RIGHT[direction.ordinal()];
    }

    /** On how many sides it differs from another. */
    public int distance(Movement other) {
        int distance = 0;
        for (int side = 0; side < SIDES.length; side++) {
            distance += sources[side] == other.sources[side] ? 0 : 1;
        }
        return distance;
    }

    /** Swaps a side with its opposite. */
    public static Movement mirror(Side side) {
        return new Movement(any -> any == side || any == side.opposite() ? any.opposite() : any);
    }

    public Side source(Side side) {
        return SIDES[sources[side.ordinal()]];
    }

    /** Moves six bytes, one for each side. */
    public long carry(long bytes) {
        long moved = 0;
        for (int side = 0; side < SIDES.length; side++) {
            moved |= ((bytes >> (Byte.SIZE * sources[side])) & 0xFF) << (Byte.SIZE * side);
        }
        return moved;
    }

    /** The byte for one side, of six that {@link #carry} moves. */
    public static int byteOn(Side side, long bytes) {
        return (byte) (bytes >> (Byte.SIZE * side.ordinal()));
    }

    /** This movement, but for one side's source. */
    public Movement with(Side side, Side source) {
        return new Movement(any -> any == side ? source : source(any));
    }
}
