package dicelab.block;

import dicelab.die.Orientation;
import dicelab.die.Side;
import java.util.List;

/**
 * A face of the die, in the order of the input.
 *
 * <pre>
 *   D
 * E A B F
 *   C
 * </pre>
 */
enum Face {
    A(Side.SOUTH),
    B(Side.EAST),
    C(Side.BOTTOM),
    D(Side.TOP),
    E(Side.WEST),
    F(Side.NORTH);

    static final List<Face> ALL = List.of(values());

    /** Where it points once the net is folded, with A toward the reader. */
    private final Side folded;

    Face(Side folded) {
        this.folded = folded;
    }

    /** The face on one side of a die. {@link Orientation#FIRST} is the die as it was folded. */
    static Face on(Side side, Orientation orientation) {
        return ALL.stream()
                .filter(face -> Orientation.FIRST.label(face.folded) == orientation.label(side))
                .findFirst()
                .orElseThrow();
    }

    Face opposite() {
        return ALL.get(ALL.size() - 1 - ordinal());
    }
}
