package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Shape;

/** Where a shape is put on the grid: in the middle, against an edge or in a corner. */
@Internal
public enum Placement {
    NORTH_WEST(0, 0),
    SOUTH(2, 1),
    NORTH_EAST(0, 2),
    WEST(1, 0),
    SOUTH_EAST(2, 2),
    NORTH(0, 1),
    SOUTH_WEST(2, 0),
    EAST(1, 2),
    MIDDLE(1, 1);

    private final int halvesDown;
    private final int halvesAcross;

    /** By how many halves of the spare rows and columns it lies from the north-west corner. */
    Placement(int halvesDown, int halvesAcross) {
        this.halvesDown = halvesDown;
        this.halvesAcross = halvesAcross;
    }

    /** Each edge and each corner in turn. */
    public static Placement atAnEdge(int turn) {
        return values()[turn % MIDDLE.ordinal()];
    }

    public Shape place(Shape shape) {
        return shape.at(
                (Sheet.SIDE - shape.rows()) * halvesDown / 2, (Sheet.SIDE - shape.columns()) * halvesAcross / 2);
    }
}
