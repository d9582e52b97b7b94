package dicelab.rolling.cases;

import dicelab.board.Board;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator.EdgeCase;
import dicelab.rolling.steps.RollingInput;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Routes at the edges of the rules. Commands are written as the letters of their directions. */
final class EdgeRoutes {
    private static final int SIDE = RollingInput.JUDGE_MAX_SIDE;
    private static final int LAST = SIDE - 1;
    private static final int MOST = RollingInput.JUDGE_MAX_COMMANDS;

    private final RandomRoutes random = new RandomRoutes(new Chance(0));

    List<EdgeCase> all() {
        String across = "E".repeat(LAST) + "S" + "W".repeat(LAST) + "S";
        String round = "N".repeat(SIDE) + "W".repeat(SIDE) + "S".repeat(SIDE) + "E".repeat(SIDE);
        return List.of(
                edge("one-roll", numbered(1, 2), 0, 0, "E"),
                edge("one-cell", numbered(1, 1), 0, 0, "EWNS"),
                edge("all-blocked", numbered(2, 2), 0, 0, "NWWN"),
                edge("back-and-forth", numbered(1, 4), 0, 0, "EEWWEEEWWWEE"),
                edge("every-edge", numbered(3, 3), 1, 1, "NNWWSSSEEENN"),
                edge("round-and-round", numbered(2, 2), 0, 1, "SWNESWNESWNE"),
                edge("all-zeros", board(3, 3, i -> 0), 1, 1, "ESWWNNEE"),
                edge("all-nines", board(3, 4, i -> 9), 2, 0, "EEENNWWWSSEE"),
                edge("one-row", numbered(1, 12), 0, 11, "EWWWWNWEEESE"),
                edge("one-column", numbered(12, 1), 11, 0, "SNNNNWNSSSES"),
                edge("blocked-run", numbered(1, 5), 0, 0, "E" + "N".repeat(9) + "EE"),
                edge("longest-row", numbered(1, SIDE), 0, LAST, round.repeat(2)),
                edge("longest-column", numbered(SIDE, 1), LAST, 0, round.repeat(2)),
                edge("largest-one-command", numbered(SIDE, SIDE), LAST, LAST, "W"),
                edge("one-cell-most-commands", numbered(1, 1), 0, 0, fill("ENWS")),
                edge("longest-blocked-run", numbered(3, 4), 0, 0, "EE" + "N".repeat(MOST - 5) + "ESS"),
                new EdgeCase("small-board-most-commands", random.route(2, 3, 0, MOST)),
                new EdgeCase("wide-most-commands", random.route(3, SIDE, 20, MOST)),
                new EdgeCase("tall-most-commands", random.route(SIDE, 3, 20, MOST)),
                edge("largest-all-nines", board(SIDE, SIDE, i -> 9), 0, LAST, fill("SWWSE" + round)),
                edge("largest-along-the-edges", numbered(SIDE, SIDE), LAST, LAST, fill(round)),
                edge(
                        "largest-every-cell",
                        numbered(SIDE, SIDE),
                        0,
                        0,
                        fill(across.repeat(SIDE / 2) + "N".repeat(LAST))),
                edge("largest-never-blocked", numbered(SIDE, SIDE), LAST, 0, fill("NNNEEESWSWSW")));
    }

    private static EdgeCase edge(String name, Board board, int row, int column, String letters) {
        byte[] cells = board.copyOfCells();
        cells[board.index(row, column)] = 0;
        byte[] commands = new byte[letters.length()];
        for (int i = 0; i < commands.length; i++) {
            commands[i] = (byte) ("EWNS".indexOf(letters.charAt(i)) + 1);
        }
        return new EdgeCase(
                name, new RollingInput(new Board(board.rows(), board.columns(), cells), row, column, commands));
    }

    /** Cells count from 1 to 9, over and over. */
    private static Board numbered(int rows, int columns) {
        return board(rows, columns, i -> 1 + i % RollingInput.JUDGE_MAX_CELL);
    }

    private static Board board(int rows, int columns, IntUnaryOperator valueAt) {
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) valueAt.applyAsInt(i);
        }
        return new Board(rows, columns, cells);
    }

    /** Repeats the letters up to the judge's limit. */
    private static String fill(String letters) {
        return letters.repeat(MOST / letters.length() + 1).substring(0, MOST);
    }
}
