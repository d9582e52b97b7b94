package dicelab.die;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One of the 24 ways in which a die can lie: which face is on which side. Faces are known by their labels, 1 to 6.
 * There is one instance of each orientation, and every query is one array read.
 *
 * <pre>
 *   north          2
 * west top east  4 1 3    the labels in {@link #FIRST}
 *   south          5
 *   bottom         6
 * </pre>
 */
public final class Orientation {
    private static final Side[] SIDES = Side.values();

    /** How a die lies before any roll. */
    public static final Orientation FIRST = new Orientation(new int[] {1, 6, 2, 5, 3, 4});

    private static final List<Orientation> ALL = reachableFromFirst();

    private final int[] labelBySide;
    private final Orientation[] afterRoll = new Orientation[Direction.values().length];

    private Orientation(int[] labelBySide) {
        this.labelBySide = labelBySide;
    }

    /** Every orientation, nearest to {@link #FIRST} first. They are found by rolling, so none is a mirror image. */
    public static List<Orientation> all() {
        return ALL;
    }

    /** The orientation with these labels on two sides, which must be neighbours. */
    public static Orientation with(Side side, int label, Side otherSide, int otherLabel) {
        for (Orientation orientation : ALL) {
            if (orientation.label(side) == label && orientation.label(otherSide) == otherLabel) {
                return orientation;
            }
        }
        throw new IllegalArgumentException(
                "No die has " + label + " on " + side + " and " + otherLabel + " on " + otherSide);
    }

    public int label(Side side) {
        return labelBySide[side.ordinal()];
    }

    /** Where the face that is on this side lies in {@link #FIRST}. */
    @Internal
    public Side origin(Side side) {
        return Arrays.stream(SIDES)
                .filter(first -> FIRST.label(first) == label(side))
                .findFirst()
                .orElseThrow();
    }

    public Orientation roll(Direction direction) {
        return afterRoll[direction.ordinal()];
    }

    @Override
    public String toString() {
        return "top " + label(Side.TOP) + ", south " + label(Side.SOUTH) + ", east " + label(Side.EAST);
    }

    private static List<Orientation> reachableFromFirst() {
        List<Orientation> found = new ArrayList<>(List.of(FIRST));
        for (int i = 0; i < found.size(); i++) {
            Orientation from = found.get(i);
            for (Direction direction : Direction.values()) {
                int[] rolled = new int[SIDES.length];
                for (Side side : SIDES) {
                    rolled[direction.carry(side).ordinal()] = from.label(side);
                }
                from.afterRoll[direction.ordinal()] = findOrAdd(found, rolled);
            }
        }
        return List.copyOf(found);
    }

    private static Orientation findOrAdd(List<Orientation> found, int[] labelBySide) {
        for (Orientation known : found) {
            if (Arrays.equals(known.labelBySide, labelBySide)) {
                return known;
            }
        }
        Orientation added = new Orientation(labelBySide);
        found.add(added);
        return added;
    }
}
