package dicelab.drawing;

import dicelab.die.Direction;

/** A place on a board, or off it. */
public record Cell(int row, int column) {

    public Cell toward(Direction direction) {
        return new Cell(row + direction.rowStep(), column + direction.columnStep());
    }
}
