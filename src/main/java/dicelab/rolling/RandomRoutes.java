package dicelab.rolling;

import dicelab.die.Direction;
import dicelab.puzzle.Chance;

/** Draws boards and routes by chance. */
final class RandomRoutes {
    /** How often a command that would be blocked, or would undo the last roll, is kept rather than drawn again. */
    private static final int KEPT_PERCENT = 30;

    private final Chance chance;

    RandomRoutes(Chance chance) {
        this.chance = chance;
    }

    /** A walk from any cell of a board on which about this share of the cells are 0. */
    Route route(int rows, int columns, int zeroPercent, int steps) {
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) (chance.percent(zeroPercent) ? 0 : chance.between(1, Route.JUDGE_MAX_CELL));
        }
        int start = chance.below(cells.length);
        cells[start] = 0;
        return walk(new Board(rows, columns, cells), start / columns, start % columns, steps);
    }

    /** Commands that mostly get somewhere: plain chance would spend a small board's route on its edges. */
    Route walk(Board board, int startRow, int startColumn, int steps) {
        byte[] commands = new byte[steps];
        Route route = new Route(board, startRow, startColumn, commands);
        RollingDie die = new RollingDie(route);
        Direction back = null;
        for (int i = 0; i < steps; ) {
            Direction command = Direction.ofCommand(chance.between(1, 4));
            boolean open = board.contains(die.row() + command.rowStep(), die.column() + command.columnStep());
            if ((open && command != back) || chance.percent(KEPT_PERCENT)) {
                commands[i++] = (byte) command.command();
                back = die.roll(command) ? command.reverse() : back;
            }
        }
        return route;
    }
}
