package dicelab.rolling;

import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;

/** Reads a route. */
final class RollingFormat implements Format {
    @Override
    public Input read(Numbers numbers) throws Refusal {
        int rows = numbers.next(1, Board.MAX_SIDE);
        int columns = numbers.next(1, Board.MAX_SIDE);
        int row = numbers.next(0, rows - 1);
        int column = numbers.next(0, columns - 1);
        byte[] commands = new byte[numbers.next(1, Input.MAX_STEPS)];
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) numbers.next(0, Board.MAX_CELL);
        }
        for (int i = 0; i < commands.length; i++) {
            commands[i] = (byte) numbers.next(1, 4);
        }
        return new Route(new Board(rows, columns, cells), row, column, commands);
    }
}
