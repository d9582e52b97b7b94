package dicelab.scoring;

import dicelab.board.BoardDie;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Cell;

/**
 * One move, and the state after it. Move 0 is the start, which scores nothing.
 *
 * @param die never rolled again
 * @param cell the number under the die
 * @param size how many cells scored
 * @param heading where the next move will try to go
 */
record Move(
        int number,
        BoardDie die,
        Direction rolled,
        boolean bounced,
        int cell,
        int size,
        Direction heading,
        long total) {

    int face(Side side) {
        return die.orientation().label(side);
    }

    int bottom() {
        return face(Side.BOTTOM);
    }

    int points() {
        return cell * size;
    }

    Turn turn() {
        return Turn.of(bottom(), cell);
    }

    Cell place() {
        return die.place();
    }

    /** Such as "3 > 1". */
    String comparison() {
        return bottom() + "\u00a0" + turn().sign + "\u00a0" + cell;
    }
}
