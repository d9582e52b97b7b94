package dicelab.rolling.mistakes;

import dicelab.board.Board;

/**
 * A program's test for the edge, as how many cells past each edge it lets the die go: -1 if it stops one short.
 *
 * @param swapsSizes whether it holds the row against M and the column against N
 */
record Edges(int north, int south, int east, int west, Outside outside, boolean swapsSizes) {
    static final Edges RIGHT = new Edges(0, 0, 0, 0, Outside.ZEROS, false);

    /** The margin of a side that is not tested. No route is long enough to reach it. */
    static final int UNTESTED = 1 << 24;

    /** What a program finds outside the board. */
    enum Outside {
        /** Its array is larger than the board. */
        ZEROS,
        /** As in Python: a negative index counts from the end, and one past either end is an error. */
        WRAPS,
        /** As in Java: any index outside is an error. */
        CRASHES,

        /** It read the same numbers as M rows of N, and never leaves those. */
        RESHAPED
    }

    /** The same margin on the sides whose initials are given, and none on the others. */
    static Edges on(String sides, int margin, Outside outside) {
        return new Edges(
                sides.contains("N") ? margin : 0,
                sides.contains("S") ? margin : 0,
                sides.contains("E") ? margin : 0,
                sides.contains("W") ? margin : 0,
                outside,
                false);
    }

    boolean allow(Board board, int row, int column) {
        return row >= -north
                && column >= -west
                && row < (swapsSizes ? board.columns() : board.rows()) + south
                && column < (swapsSizes ? board.rows() : board.columns()) + east;
    }

    boolean crashAt(Board board, int row, int column) {
        return switch (outside) {
            case ZEROS, RESHAPED -> false;
            case WRAPS ->
                row < -board.rows() || row >= board.rows() || column < -board.columns() || column >= board.columns();
            case CRASHES -> !board.contains(row, column);
        };
    }
}
