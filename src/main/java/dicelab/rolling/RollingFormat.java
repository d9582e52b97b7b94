package dicelab.rolling;

import dicelab.puzzle.Format;
import dicelab.puzzle.Input;

/** Reads a route. */
final class RollingFormat implements Format {
    @Override
    public Input read(int[] numbers) {
        byte[] cells = new byte[numbers[0] * numbers[1]];
        byte[] commands = new byte[numbers[4]];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) numbers[5 + i];
        }
        for (int i = 0; i < commands.length; i++) {
            commands[i] = (byte) numbers[5 + cells.length + i];
        }
        return new Route(new Board(numbers[0], numbers[1], cells), numbers[2], numbers[3], commands);
    }
}
