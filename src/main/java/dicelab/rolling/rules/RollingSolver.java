package dicelab.rolling.rules;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.NumberWriter;
import java.io.IOException;

/**
 * The rules of rolling. A die with 0 on every face lies on a board of numbers, and each command rolls it one cell east,
 * west, north or south. Every output, step and test case of the puzzle is worked out here.
 */
@Internal
public final class RollingSolver {

    private RollingSolver() {}

    /** Prints the top face after each command that moves the die. Linear in the commands and the cells. */
    public static void solve(Board board, int row, int column, byte[] commands, NumberWriter out) throws IOException {
        RollingDie die = new RollingDie(board, row, column);
        Cells cells = Cells.in(board.copyOfCells());
        for (byte command : commands) {
            if (obey(Direction.ofCommand(command), die, cells)) {
                out.number(die.value(Side.TOP)).endLine();
            }
        }
    }

    /** Carries out one command, and returns whether the die moved. */
    public static boolean obey(Direction command, RollingDie die, Cells cells) {
        // A command that would take the die off the board is ignored.
        if (!die.canRoll(command)) {
            return false;
        }
        die.roll(command);
        int cell = die.cell();
        if (cells.get(cell) == 0) {
            // A cell that holds 0 takes a copy of the bottom face.
            cells.set(cell, die.value(Side.BOTTOM));
        } else {
            // Any other cell gives its number to the bottom face, and becomes 0.
            die.setValue(Side.BOTTOM, cells.get(cell));
            cells.set(cell, 0);
        }
        return true;
    }
}
