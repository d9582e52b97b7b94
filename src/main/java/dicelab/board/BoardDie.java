package dicelab.board;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.drawing.Cell;

/** A die on a board: which cell it is on, and which way it lies. What its faces hold is up to each puzzle. */
@Internal
public class BoardDie {
    private final Board board;
    private Orientation orientation;
    private int row;
    private int column;

    /** A die that lies as {@link Orientation#FIRST} does. */
    public BoardDie(Board board, int row, int column) {
        this.board = board;
        this.orientation = Orientation.FIRST;
        this.row = row;
        this.column = column;
    }

    /** A copy, which rolls apart from the original. */
    public BoardDie(BoardDie other) {
        this(other.board, other.row, other.column);
        orientation = other.orientation;
    }

    /** Whether the board goes on in this direction. */
    public final boolean canRoll(Direction direction) {
        return board.contains(row + direction.rowStep(), column + direction.columnStep());
    }

    /** Tips over onto the next cell, which must be on the board. */
    public final void roll(Direction direction) {
        row += direction.rowStep();
        column += direction.columnStep();
        orientation = orientation.roll(direction);
    }

    public final Orientation orientation() {
        return orientation;
    }

    public final int row() {
        return row;
    }

    public final int column() {
        return column;
    }

    public final Cell place() {
        return new Cell(row, column);
    }

    /** The index of the cell underneath. */
    public final int cell() {
        return board.index(row, column);
    }

    /** The index of the next cell in this direction, or of the one underneath if the board ends here. */
    public final int cellToward(Direction direction) {
        return canRoll(direction) ? board.index(row + direction.rowStep(), column + direction.columnStep()) : cell();
    }
}
