package dicelab.die;

/** A way to roll a die, in the order of the commands 1 to 4. Rows count southward and columns eastward. */
public enum Direction {
    EAST(0, 1, Side.EAST),
    WEST(0, -1, Side.WEST),
    NORTH(-1, 0, Side.NORTH),
    SOUTH(1, 0, Side.SOUTH);

    private static final Direction[] BY_COMMAND = values();

    private final int rowStep;
    private final int columnStep;
    private final Side ahead;

    Direction(int rowStep, int columnStep, Side ahead) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
        this.ahead = ahead;
    }

    public static Direction ofCommand(int command) {
        return BY_COMMAND[command - 1];
    }

    public int command() {
        return ordinal() + 1;
    }

    public int rowStep() {
        return rowStep;
    }

    public int columnStep() {
        return columnStep;
    }

    /** The side that faces this way. */
    public Side ahead() {
        return ahead;
    }

    public Direction reverse() {
        return switch (this) {
            case EAST -> WEST;
            case WEST -> EAST;
            case NORTH -> SOUTH;
            case SOUTH -> NORTH;
        };
    }

    /** Where a roll this way takes the face on a side: top, ahead, bottom, behind, and top again. */
    public Side carry(Side side) {
        if (side == Side.TOP) {
            return ahead;
        }
        if (side == ahead) {
            return Side.BOTTOM;
        }
        if (side == Side.BOTTOM) {
            return ahead.opposite();
        }
        return side == ahead.opposite() ? Side.TOP : side;
    }
}
