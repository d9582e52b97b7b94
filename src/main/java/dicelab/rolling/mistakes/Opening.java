package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.puzzle.Input;
import dicelab.puzzle.Isolation;
import dicelab.puzzle.Printout;
import dicelab.rolling.steps.RollingInput;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The first commands of a route, up to the one that brings some rule into play. */
enum Opening implements Isolation {
    /** Before any command is blocked. Its input stays off the outer cells too. */
    NO_EDGE(
            "111111 138521 160741 192061 157381 111111",
            2,
            "231142442113132314442313231444213321322444132331432411322411"),
    /** Also before the die meets a 0 or comes back to a cell, so that it only ever picks numbers up. */
    ONLY_NUMBERS(
            "0738294 5164837 9827516 3495172 6213948 8756283 4931765",
            0,
            "4131413111422411424144232423242231332311411422");

    private final String rows;
    /** Both the row and the column. */
    private final int start;

    private final String commandDigits;

    Opening(String rows, int start, String commandDigits) {
        this.rows = rows;
        this.start = start;
        this.commandDigits = commandDigits;
    }

    @Override
    public Input input() {
        return RollingInput.of(List.of(rows.split(" ")), start, start, commandDigits);
    }

    @Override
    public Optional<Printout> within(Printout printout) {
        RollingInput route = (RollingInput) printout.input();
        byte[] commands = new byte[length(route)];
        if (commands.length == 0) {
            return Optional.empty();
        }
        for (int i = 0; i < commands.length; i++) {
            commands[i] = (byte) route.command(i + 1).command();
        }
        Input shorter = new RollingInput(route.board(), route.startRow(), route.startColumn(), commands);
        return Optional.of(printout.opening(shorter, commands.length));
    }

    private int length(RollingInput route) {
        Board board = route.board();
        BitSet visited = new BitSet();
        int row = route.startRow();
        int column = route.startColumn();
        for (int step = 1; step <= route.steps(); step++) {
            visited.set(board.index(row, column));
            Direction command = route.command(step);
            row += command.rowStep();
            column += command.columnStep();
            if (!board.contains(row, column)
                    || (this == ONLY_NUMBERS
                            && (board.cell(row, column) == 0 || visited.get(board.index(row, column))))) {
                return step - 1;
            }
        }
        return route.steps();
    }
}
