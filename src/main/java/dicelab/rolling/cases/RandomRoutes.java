package dicelab.rolling.cases;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.puzzle.Chance;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.steps.RollingInput;
import java.util.function.IntSupplier;

/** Draws boards and routes by chance. */
final class RandomRoutes {
    private static final int USUAL_KEPT_PERCENT = 30;

    private final Chance chance;

    /** How often a command that would be blocked, or would undo the last roll, is kept rather than drawn again. */
    private final int keptPercent;

    RandomRoutes(Chance chance) {
        this(chance, USUAL_KEPT_PERCENT);
    }

    RandomRoutes(Chance chance, int keptPercent) {
        this.chance = chance;
        this.keptPercent = keptPercent;
    }

    /** A walk from any cell of a board on which about this share of the cells are 0. */
    RollingInput route(int rows, int columns, int zeroPercent, int steps) {
        return route(rows, columns, () -> cell(zeroPercent), steps);
    }

    /** A walk from any cell of a board that is filled with these values. */
    RollingInput route(int rows, int columns, IntSupplier values, int steps) {
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) values.getAsInt();
        }
        int start = chance.below(cells.length);
        cells[start] = 0;
        return walk(new Board(rows, columns, cells), start / columns, start % columns, steps);
    }

    int cell(int zeroPercent) {
        return chance.percent(zeroPercent) ? 0 : chance.between(1, RollingInput.JUDGE_MAX_CELL);
    }

    /** Commands that mostly get somewhere: plain chance would spend a small board's route on its edges. */
    RollingInput walk(Board board, int startRow, int startColumn, int steps) {
        byte[] commands = new byte[steps];
        RollingInput route = new RollingInput(board, startRow, startColumn, commands);
        RollingDie die = route.startingDie();
        Direction back = null;
        for (int i = 0; i < steps; ) {
            Direction command = Direction.ofCommand(chance.between(1, 4));
            boolean open = die.canRoll(command);
            if ((open && command != back) || chance.percent(keptPercent)) {
                commands[i++] = (byte) command.command();
                if (open) {
                    die.roll(command);
                    back = command.reverse();
                }
            }
        }
        return route;
    }
}
