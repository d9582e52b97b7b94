package dicelab.rolling.cases;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.rolling.rules.Cells;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.rules.RollingSolver;

/** A die on its way, which can say what a command would do before it is obeyed. */
final class RouteWalk {
    private final Board board;
    private final RollingDie die;
    private final Cells cells;

    /** For each cell, what it held when the die last came to it, plus 1. It is 0 until then. */
    private final byte[] lastFound;

    private final int start;
    private int numbersPrinted;

    /**
     * What one command does. If it is blocked, only its direction means anything.
     *
     * @param found what the cell holds as the die reaches it
     * @param held what the face that lands on it holds
     * @param cleared whether the die took the cell's number when it was last there
     * @param reachesEdge whether the same command would then be blocked
     */
    record Move(
            Direction command,
            boolean blocked,
            int found,
            int held,
            boolean revisits,
            boolean cleared,
            boolean backToStart,
            boolean reachesEdge) {
        boolean vertical() {
            return command.rowStep() != 0;
        }

        /** Toward the higher indices. */
        boolean outward() {
            return command.rowStep() + command.columnStep() > 0;
        }
    }

    RouteWalk(Board board, int row, int column) {
        this.board = board;
        die = new RollingDie(board, row, column);
        cells = Cells.in(board.copyOfCells());
        lastFound = new byte[board.size()];
        start = die.cell();
    }

    Move preview(Direction command) {
        if (!die.canRoll(command)) {
            return new Move(command, true, 0, 0, false, false, false, false);
        }
        int cell = die.cellToward(command);
        return new Move(
                command,
                false,
                cells.get(cell),
                die.value(command.ahead()),
                lastFound[cell] != 0 || cell == start,
                lastFound[cell] > 1,
                cell == start,
                !board.contains(die.row() + 2 * command.rowStep(), die.column() + 2 * command.columnStep()));
    }

    void obey(Direction command) {
        int found = die.canRoll(command) ? cells.get(die.cellToward(command)) : 0;
        if (RollingSolver.obey(command, die, cells)) {
            lastFound[die.cell()] = (byte) (found + 1);
            numbersPrinted += die.value(Side.TOP) == 0 ? 0 : 1;
        }
    }

    /** How many of the lines so far are not 0. */
    int numbersPrinted() {
        return numbersPrinted;
    }
}
