package dicelab.rolling.rules;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;

/** The die on the board, and the rules that move it. Values stay on their faces; a roll changes only the orientation. */
@Internal
public final class RollingDie {
    private final Board board;
    private final byte[] valueByLabel;
    private Orientation orientation;
    private int row;
    private int column;

    /** The die before the first command, with 0 on every face. */
    public RollingDie(Board board, int row, int column) {
        this.board = board;
        valueByLabel = new byte[7];
        orientation = Orientation.FIRST;
        this.row = row;
        this.column = column;
    }

    public RollingDie(RollingDie other) {
        board = other.board;
        valueByLabel = other.valueByLabel.clone();
        orientation = other.orientation;
        row = other.row;
        column = other.column;
    }

    /** Rolls one cell and returns true; or, if that would leave the board, does nothing at all. */
    public boolean roll(Direction direction) {
        if (!board.contains(row + direction.rowStep(), column + direction.columnStep())) {
            return false;
        }
        row += direction.rowStep();
        column += direction.columnStep();
        orientation = orientation.roll(direction);
        return true;
    }

    /** Trades with the cell underneath, which holds this value, and returns what the cell holds afterwards. */
    public byte trade(byte cell) {
        int bottom = orientation.label(Side.BOTTOM);
        if (cell == 0) {
            return valueByLabel[bottom];
        }
        valueByLabel[bottom] = cell;
        return 0;
    }

    public int value(Side side) {
        return valueByLabel[orientation.label(side)];
    }

    public Orientation orientation() {
        return orientation;
    }

    public int row() {
        return row;
    }

    public int column() {
        return column;
    }

    /** The index of the cell underneath. */
    public int cell() {
        return board.index(row, column);
    }
}
