package dicelab.drawing;

/** The stretch of a board's rows, or of its columns, that a picture has room for. */
record Window(int first, int count, int total) {
    static final int MOST = 7;

    /** The stretch with this row or column as near its middle as the board allows. */
    static Window around(int middle, int total) {
        int count = Math.min(MOST, total);
        return new Window(Math.max(0, Math.min(middle - count / 2, total - count)), count, total);
    }

    int end() {
        return first + count;
    }

    boolean contains(int index) {
        return index >= first && index < end();
    }

    /** Whether the board has such a row or column, in view or not. */
    boolean isOnBoard(int index) {
        return index >= 0 && index < total;
    }

    /** Where a row or column begins, in the units of a {@link Tile}. */
    int offset(int index) {
        return (index - first) * Tile.SIZE;
    }

    int length() {
        return count * Tile.SIZE;
    }
}
