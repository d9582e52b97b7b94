package dicelab.die;

/** Where a face of a die points. The faces move; the sides stay where they are. */
public enum Side {
    TOP,
    BOTTOM,
    NORTH,
    SOUTH,
    EAST,
    WEST;

    public Side opposite() {
        return switch (this) {
            case TOP -> BOTTOM;
            case BOTTOM -> TOP;
            case NORTH -> SOUTH;
            case SOUTH -> NORTH;
            case EAST -> WEST;
            case WEST -> EAST;
        };
    }
}
