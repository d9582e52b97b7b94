package dicelab.stacking.rules;

import dicelab.Internal;
import dicelab.die.Orientation;
import dicelab.die.Side;

/**
 * A face of a die, in the order of the input.
 *
 * <pre>
 *   A
 * B C D E    folded with C toward the reader, which is south
 *   F
 * </pre>
 */
@Internal
public enum Face {
    A(Side.TOP),
    B(Side.WEST),
    C(Side.SOUTH),
    D(Side.EAST),
    E(Side.NORTH),
    F(Side.BOTTOM);

    private final Side folded;

    Face(Side folded) {
        this.folded = folded;
    }

    public Face opposite() {
        return switch (this) {
            case A -> F;
            case B -> D;
            case C -> E;
            case D -> B;
            case E -> C;
            case F -> A;
        };
    }

    /** The label by which an {@link Orientation} knows this face. */
    public int label() {
        return Orientation.FIRST.label(folded);
    }
}
