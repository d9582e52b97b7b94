package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.die.Movement;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.rolling.steps.RollingInput;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables of a modelled program: a board, a place and six faces. It enforces no rule, so a die can leave the
 * board or lose a face. A negative value stands for one that {@link MovementSearch} has yet to decide.
 */
final class ProgramState {
    static final int SILENT = Integer.MIN_VALUE;
    private static final Side[] SIDES = Side.values();

    private static final int BYTES_BESIDE_THE_BOARD = 160;
    private static final int BYTES_A_CELL_OUTSIDE = 64;
    private static final long FIRST_LABELS = firstLabels();

    private final Board board;
    private final byte[] cells;
    /** Whether a negative index counts from the end, as in Python. */
    private final boolean wraps;

    private final boolean reshaped;
    /** What it has written past the edges, where a roomy array holds zeros. */
    private @Nullable Map<Long, Integer> outside;

    /** The cells that it has asked about, in a program that treats a first visit differently. */
    private @Nullable BitSet visited;

    private int row;
    private int column;
    /** The faces' values and labels, a byte for each side: a search copies and turns dice millions of times. */
    private long values;

    private long labels = FIRST_LABELS;
    private int printed = SILENT;
    private int undecided;
    private boolean stopped;
    private boolean wasBlocked;
    private boolean metZero;

    ProgramState(RollingInput route, Walk walk) {
        board = route.board();
        cells = board.copyOfCells();
        wraps = walk.edges().outside() == Edges.Outside.WRAPS;
        reshaped = walk.edges().outside() == Edges.Outside.RESHAPED;
        row = walk.startRow(route);
        column = walk.startColumn(route);
    }

    ProgramState(ProgramState other) {
        board = other.board;
        wraps = other.wraps;
        reshaped = other.reshaped;
        outside = other.outside == null ? null : new HashMap<>(other.outside);
        visited = other.visited == null ? null : (BitSet) other.visited.clone();
        stopped = other.stopped;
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

    /** About how much memory it holds. */
    long bytes() {
        return BYTES_BESIDE_THE_BOARD
                + cells.length
                + (outside == null ? 0 : (long) BYTES_A_CELL_OUTSIDE * outside.size())
                + (visited == null ? 0 : visited.size() / Byte.SIZE);
    }

    Board board() {
        return board;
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

    int cell(int anyRow, int anyColumn) {
        int index = index(anyRow, anyColumn);
        if (index >= 0) {
            return cells[index];
        }
        return outside == null ? 0 : outside.getOrDefault(key(anyRow, anyColumn), 0);
    }

    /** The cell under the die. */
    int cell() {
        return cell(row, column);
    }

    /** A cell on whose value the program is about to act. */
    int read(int anyRow, int anyColumn) {
        int value = needed(cell(anyRow, anyColumn));
        metZero |= value == 0;
        return value;
    }

    /** Whether this cell still holds what was read from the input. From now on it does not. */
    boolean visitsFirst(int anyRow, int anyColumn) {
        int index = index(anyRow, anyColumn);
        visited = visited == null ? new BitSet() : visited;
        if (index < 0 || visited.get(index)) {
            return false;
        }
        visited.set(index);
        return true;
    }

    void setCell(int anyRow, int anyColumn, int value) {
        int index = index(anyRow, anyColumn);
        if (index >= 0) {
            cells[index] = (byte) value;
        } else {
            outside = outside == null ? new HashMap<>() : outside;
            outside.put(key(anyRow, anyColumn), value);
        }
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

    void print(int value) {
        printed = needed(value);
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

    /** Ends the program, which obeys no more commands. */
    void stop() {
        stopped = true;
    }

    boolean hasStopped() {
        return stopped;
    }

    void noteBlocked() {
        wasBlocked = true;
    }

    boolean wasBlocked() {
        return wasBlocked;
    }

    /** Whether it has read a cell that was 0. */
    boolean metZero() {
        return metZero;
    }

    /** Negative for a place outside the board. */
    private int index(int anyRow, int anyColumn) {
        if (reshaped) {
            return board.contains(anyColumn, anyRow) ? anyRow * board.rows() + anyColumn : -1;
        }
        int r = wraps && anyRow < 0 ? anyRow + board.rows() : anyRow;
        int c = wraps && anyColumn < 0 ? anyColumn + board.columns() : anyColumn;
        return board.contains(r, c) ? board.index(r, c) : -1;
    }

    private static long key(int anyRow, int anyColumn) {
        return ((long) anyRow << Integer.SIZE) + anyColumn;
    }

    private static long firstLabels() {
        long labels = 0;
        for (Side side : SIDES) {
            labels |= (long) Orientation.FIRST.label(side) << shift(side);
        }
        return labels;
    }

    private static int shift(Side side) {
        return Byte.SIZE * side.ordinal();
    }

    /** Notes that the program cannot go on without this value. */
    int needed(int value) {
        if (value < 0 && undecided == 0) {
            undecided = value;
        }
        return value;
    }
}
