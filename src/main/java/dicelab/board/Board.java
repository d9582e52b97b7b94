package dicelab.board;

import dicelab.Internal;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** The numbered board before any roll. A cell is known by its row and column, or by one index that counts row by row. */
@Internal
public final class Board {
    public static final int MAX_SIDE = 1_000;
    public static final int MAX_CELL = 99;

    private final int rows;
    private final int columns;
    private final byte[] cells;

    /** Found once, since the page of every step holds them against the judge's limits. */
    private final int smallestCell;

    private final int largestCell;

    /** Takes over the array, which holds the cells row by row. */
    public Board(int rows, int columns, byte[] cells) {
        this.rows = rows;
        this.columns = columns;
        this.cells = cells;
        int smallest = MAX_CELL;
        int largest = 0;
        for (byte cell : cells) {
            smallest = Math.min(smallest, cell);
            largest = Math.max(largest, cell);
        }
        smallestCell = smallest;
        largestCell = largest;
    }

    /** A board whose cells are asked for row by row. */
    public static Board of(int rows, int columns, IntBinaryOperator values) {
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) values.applyAsInt(i / columns, i % columns);
        }
        return new Board(rows, columns, cells);
    }

    /** A board of one digit a cell, row by row. Spaces are passed over. */
    public static Board ofDigits(List<String> rows) {
        List<String> digits = rows.stream().map(row -> row.replace(" ", "")).toList();
        return of(
                rows.size(),
                digits.get(0).length(),
                (row, column) -> digits.get(row).charAt(column) - '0');
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public int size() {
        return cells.length;
    }

    public boolean contains(int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    public int index(int row, int column) {
        return row * columns + column;
    }

    public int cell(int row, int column) {
        return cells[index(row, column)];
    }

    public int cell(int index) {
        return cells[index];
    }

    public int smallestCell() {
        return smallestCell;
    }

    public int largestCell() {
        return largestCell;
    }

    /** The cells by index, for a die to change. */
    public byte[] copyOfCells() {
        return cells.clone();
    }
}
