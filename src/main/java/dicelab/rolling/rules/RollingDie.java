package dicelab.rolling.rules;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.board.BoardDie;
import dicelab.die.Side;

/** A die whose faces hold values, all 0 at first. A value stays on its face, so a roll moves none of them. */
@Internal
public final class RollingDie extends BoardDie {
    private final byte[] valueByLabel;

    public RollingDie(Board board, int row, int column) {
        super(board, row, column);
        valueByLabel = new byte[7];
    }

    public RollingDie(RollingDie other) {
        super(other);
        valueByLabel = other.valueByLabel.clone();
    }

    public int value(Side side) {
        return valueByLabel[orientation().label(side)];
    }

    void setValue(Side side, int value) {
        valueByLabel[orientation().label(side)] = (byte) value;
    }
}
