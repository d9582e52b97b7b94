package dicelab.rolling.mistakes;

import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.rolling.steps.RollingInput;

/**
 * The variables of a modelled program: a board, a place and six faces. It enforces no rule, so a die can leave the
 * board or lose a face. A negative value stands for one that {@link MovementSearch} has yet to decide.
 */
final class ProgramState {
    static final int SILENT = Integer.MIN_VALUE;
    private static final Side[] SIDES = Side.values();

    private int rows;
    private int columns;
    private byte[] cells;
    private int row;
    private int column;
    /** The faces' values and labels, a byte for each side: a search copies and turns dice millions of times. */
    private long values;

    private long labels;
    private int printed = SILENT;
    private int undecided;

    ProgramState(RollingInput route) {
        rows = route.board().rows();
        columns = route.board().columns();
        cells = route.board().copyOfCells();
        row = route.startRow();
        column = route.startColumn();
        for (Side side : SIDES) {
            labels |= (long) Orientation.FIRST.label(side) << shift(side);
        }
    }

    ProgramState(ProgramState other) {
        rows = other.rows;
        columns = other.columns;
        cells = other.cells.clone();
        row = other.row;
        column = other.column;
        values = other.values;
        labels = other.labels;
    }

    /** What it costs to make a state for this route, in commands that could be run in the same time. */
    static int cost(RollingInput route) {
        return 4 + route.board().size() / 128;
    }

    int row() {
        return row;
    }

    int column() {
        return column;
    }

    void place(int newRow, int newColumn) {
        row = newRow;
        column = newColumn;
    }

    boolean contains(int anyRow, int anyColumn) {
        return anyRow >= 0 && anyRow < rows && anyColumn >= 0 && anyColumn < columns;
    }

    boolean isOnBoard() {
        return contains(row, column);
    }

    /** Adds a row to the south and a column to the east, of zeros. */
    void growBoard() {
        byte[] grown = new byte[(rows + 1) * (columns + 1)];
        for (int i = 0; i < rows; i++) {
            System.arraycopy(cells, i * columns, grown, i * (columns + 1), columns);
        }
        cells = grown;
        rows++;
        columns++;
    }

    int cell(int anyRow, int anyColumn) {
        return cells[anyRow * columns + anyColumn];
    }

    /** The cell under the die. */
    int cell() {
        return needed(cell(row, column));
    }

    void setCell(int value) {
        cells[row * columns + column] = (byte) value;
    }

    int value(Side side) {
        return (byte) (values >> shift(side));
    }

    /** All six values, a byte for each side from the lowest byte up. */
    long values() {
        return values;
    }

    int label(Side side) {
        return (byte) (labels >> shift(side));
    }

    void setValue(Side side, int value) {
        values = (values & ~(0xFFL << shift(side))) | ((value & 0xFFL) << shift(side));
    }

    void move(Movement movement) {
        values = movement.carry(values);
        labels = movement.carry(labels);
    }

    void print(Side side) {
        printed = needed(value(side));
    }

    void beginCommand() {
        printed = SILENT;
    }

    /** What the last command printed, or {@link #SILENT}. */
    int printed() {
        return printed;
    }

    /** The first undecided value that was printed or found in a cell, or 0. What happened since means nothing. */
    int undecided() {
        return undecided;
    }

    private static int shift(Side side) {
        return Byte.SIZE * side.ordinal();
    }

    private int needed(int value) {
        if (value < 0 && undecided == 0) {
            undecided = value;
        }
        return value;
    }
}
