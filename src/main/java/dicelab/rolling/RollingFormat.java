package dicelab.rolling;

import dicelab.board.Board;
import dicelab.input.Numbers;
import dicelab.input.Place;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import dicelab.rolling.steps.RollingInput;
import dicelab.text.Message;
import java.util.Optional;

/** Reads a route: N M x y K, then N rows of M cells, then K commands. */
final class RollingFormat implements Format {
    private static final String HEADER = "NMxyK";
    private static final int LAST_COMMAND = 4;

    @Override
    public int headerWidth() {
        return HEADER.length();
    }

    @Override
    public Optional<Message> recognisedBy() {
        return Optional.of(Message.of("rolling.format.header"));
    }

    @Override
    public Input read(Numbers numbers) throws Refusal {
        numbers.header("rolling.format.header", HEADER);
        int rows = numbers.next("rolling.format.rows", 1, Board.MAX_SIDE);
        Place rowsPlace = numbers.place();
        int columns = numbers.next("rolling.format.columns", 1, Board.MAX_SIDE);
        // Any value will do until both are known, since the likeliest fault is that they are swapped.
        int row = numbers.next("rolling.format.x", 0, Integer.MAX_VALUE);
        Place rowPlace = numbers.place();
        int column = numbers.next("rolling.format.y", 0, Integer.MAX_VALUE);
        if (row >= rows || column >= columns) {
            String swapped = column < rows && row < columns ? ".swapped" : "";
            throw row >= rows
                    ? rowPlace.refusal("rolling.format.x" + swapped, 0, rows - 1)
                    : numbers.place().refusal("rolling.format.y" + swapped, 0, columns - 1);
        }
        int count = numbers.next("rolling.format.count", 1, Input.MAX_STEPS);
        Place countPlace = numbers.place();

        numbers.records("rolling.format.board", rowsPlace, rows, columns);
        byte[] cells = new byte[numbers.room() * columns];
        for (int i = 0; i < rows * columns; i++) {
            cells[i] = (byte) numbers.next("rolling.format.cell", 0, Board.MAX_CELL);
        }
        numbers.list("rolling.format.commands", countPlace, count);
        byte[] commands = new byte[numbers.room()];
        for (int i = 0; i < count; i++) {
            commands[i] = (byte) numbers.next("rolling.format.command", 1, LAST_COMMAND);
        }
        return new RollingInput(new Board(rows, columns, cells), row, column, commands);
    }

    /** The first roll brings up a face that has touched no cell, so an output starts with 0, which is no command. */
    @Override
    public boolean couldBeOutput(Input route, int first, int count) {
        return first == 0 && count <= route.steps();
    }
}
