package dicelab.scoring;

import dicelab.board.Board;
import dicelab.input.Numbers;
import dicelab.input.Place;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads N M K, then N rows of M cells. */
final class ScoringFormat implements Format {
    private static final String HEADER = "NMK";
    private static final int FACES = 6;

    @Override
    public int headerWidth() {
        return HEADER.length();
    }

    @Override
    public Input read(Numbers numbers) throws Refusal {
        try {
            numbers.header("scoring.format.header", HEADER);
        } catch (Refusal refusal) {
            throw mirroredTwin(numbers).orElse(refusal);
        }
        int rows = side(numbers, "scoring.format.rows");
        Place rowsPlace = numbers.place();
        int columns = side(numbers, "scoring.format.columns");
        int moves = numbers.next("scoring.format.moves", 1, Input.MAX_STEPS);
        return new ScoringInput(board(numbers, rowsPlace, rows, columns), moves);
    }

    /** Only rolling's boards have 0s. Nor may the first line be a row of a board, or the end of a tower's die. */
    @Override
    public boolean isUnmistakable(Input input) {
        Board board = ((ScoringInput) input).board();
        int largest = Math.max(board.largestCell(), input.steps());
        boolean mayBeRow = board.columns() == HEADER.length()
                && (largest <= ScoringInput.JUDGE_MAX_CELL || board.largestCell() > ScoringInput.JUDGE_MAX_CELL);
        boolean mayBeDice = (board.columns() == FACES || isOneDie(board)) && largest <= FACES;
        return board.smallestCell() > 0 && !mayBeRow && !mayBeDice;
    }

    /** A whole board may stand on one line, as a tower's last die does. */
    private static boolean isOneDie(Board board) {
        return board.size() == FACES
                && IntStream.range(0, FACES).map(board::cell).distinct().count() == FACES;
    }

    /** A small number could be a stray cell, unless it is the very total. */
    @Override
    public boolean couldBeOutput(Input input, int first, int count) {
        return count == 1 && (first > Board.MAX_CELL || first == ((ScoringInput) input).total());
    }

    /** Across a single row or column, a bounce would have nowhere to go. */
    private static int side(Numbers numbers, String key) throws Refusal {
        int length = numbers.next(key, 1, Board.MAX_SIDE);
        if (length == 1) {
            throw numbers.place().refusal(key + ".one");
        }
        return length;
    }

    private static Board board(Numbers numbers, Place promise, int rows, int columns) throws Refusal {
        numbers.records("scoring.format.board", promise, rows, columns);
        byte[] cells = new byte[numbers.room() * columns];
        for (int i = 0; i < rows * columns; i++) {
            cells[i] = (byte) numbers.next("scoring.format.cell", 0, Board.MAX_CELL);
        }
        return new Board(rows, columns, cells);
    }

    /** Codetree's version is N K and a square board. To solve it with this die would give a wrong total. */
    private static Optional<Refusal> mirroredTwin(Numbers numbers) {
        try {
            numbers.header("scoring.format.header", "NK");
            int side = numbers.next("scoring.format.rows", 2, Board.MAX_SIDE);
            Place header = numbers.place();
            int moves = numbers.next("scoring.format.moves", 1, Input.MAX_STEPS);
            board(numbers, header, side, side);
            return Optional.of(header.refusal("scoring.format.twin", side, moves));
        } catch (Refusal notThatEither) {
            return Optional.empty();
        }
    }
}
