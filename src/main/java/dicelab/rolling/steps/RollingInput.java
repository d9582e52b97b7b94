package dicelab.rolling.steps;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.rules.RollingSolver;
import dicelab.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The input of the rolling puzzle: a board, the cell where the die starts, and the commands. */
@Internal
public final class RollingInput implements Input {
    public static final String PUZZLE_ID = "rolling";
    public static final int JUDGE_MAX_SIDE = 20;
    public static final int JUDGE_MAX_CELL = 9;
    public static final int JUDGE_MAX_COMMANDS = 1_000;

    private final Board board;
    private final int startRow;
    private final int startColumn;
    private final byte[] commands;

    /** Takes over the array, which holds at least one command, each 1 to 4. */
    public RollingInput(Board board, int startRow, int startColumn, byte[] commands) {
        this.board = board;
        this.startRow = startRow;
        this.startColumn = startColumn;
        this.commands = commands;
    }

    /** A route of one digit a cell and a command. */
    public static RollingInput of(List<String> rows, int startRow, int startColumn, String commands) {
        byte[] digits = new byte[commands.length()];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (byte) (commands.charAt(i) - '0');
        }
        return new RollingInput(Board.ofDigits(rows), startRow, startColumn, digits);
    }

    public Board board() {
        return board;
    }

    public int startRow() {
        return startRow;
    }

    public int startColumn() {
        return startColumn;
    }

    /** A new die on the start cell. */
    public RollingDie startingDie() {
        return new RollingDie(board, startRow, startColumn);
    }

    /** The command of this step, from 1. */
    public Direction command(int step) {
        return Direction.ofCommand(commands[step - 1]);
    }

    /** This route with one more command. The board is shared, since nothing changes it. */
    RollingInput then(Direction command) {
        byte[] longer = Arrays.copyOf(commands, commands.length + 1);
        longer[commands.length] = (byte) command.command();
        return new RollingInput(board, startRow, startColumn, longer);
    }

    @Override
    public String puzzleId() {
        return PUZZLE_ID;
    }

    @Override
    public int steps() {
        return commands.length;
    }

    @Override
    public List<Message> pastJudgeLimits() {
        List<Message> past = new ArrayList<>();
        if (Math.max(board.rows(), board.columns()) > JUDGE_MAX_SIDE) {
            past.add(Message.of("rolling.limits.board", board.rows(), board.columns(), JUDGE_MAX_SIDE));
        }
        if (steps() > JUDGE_MAX_COMMANDS) {
            past.add(Message.of("rolling.limits.commands", steps(), JUDGE_MAX_COMMANDS));
        }
        if (board.largestCell() > JUDGE_MAX_CELL) {
            past.add(Message.of("rolling.limits.cell", board.largestCell(), JUDGE_MAX_CELL));
        }
        if (board.cell(startRow, startColumn) != 0) {
            past.add(Message.of("rolling.limits.start", board.cell(startRow, startColumn)));
        }
        return past;
    }

    @Override
    public void writeInput(NumberWriter out) throws IOException {
        out.number(board.rows()).number(board.columns()).number(startRow).number(startColumn);
        out.number(steps()).endLine();
        out.table(board.rows(), board.columns(), board::cell);
        for (byte command : commands) {
            out.number(command);
        }
        out.endLine();
    }

    @Override
    public void writeOutput(NumberWriter out) throws IOException {
        RollingSolver.solve(board, startRow, startColumn, commands, out);
    }

    @Override
    public Solution solve() {
        return new RollingSolution(new RollingHistory(this));
    }
}
