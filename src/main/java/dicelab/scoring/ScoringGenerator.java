package dicelab.scoring;

import static dicelab.scoring.ScoringInput.JUDGE_MAX_CELL;
import static dicelab.scoring.ScoringInput.JUDGE_MAX_MOVES;
import static dicelab.scoring.ScoringInput.JUDGE_MAX_SIDE;

import dicelab.board.Board;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Span;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes valid boards, and cuts them down. */
final class ScoringGenerator implements Generator {
    private static final int SMALL_MOVES = 12;
    private static final int SMALL_SIDE = 5;
    private static final int KIT_SIZE = 200;

    /** Cells often copy a neighbour, so that there are regions, and are mostly 1 to 6, so that the die turns both ways. */
    static ScoringInput random(Chance chance, int rows, int columns, int moves) {
        int copies = chance.oneOf(20, 35, 50);
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            int neighbour = i % columns > 0 && (i < columns || chance.percent(50)) ? i - 1 : i - columns;
            cells[i] = neighbour >= 0 && chance.percent(copies)
                    ? cells[neighbour]
                    : (byte) chance.between(1, chance.percent(30) ? JUDGE_MAX_CELL : 6);
        }
        return new ScoringInput(new Board(rows, columns, cells), moves);
    }

    /** The board has about as many cells as there are moves, as far as the judge's limits allow for those moves. */
    @Override
    public Input generate(long seed, int moves) {
        Chance chance = new Chance(seed);
        int longest = moves <= JUDGE_MAX_MOVES ? JUDGE_MAX_SIDE : Board.MAX_SIDE;
        int side = Math.max(3, (int) Math.sqrt(moves));
        return random(
                chance, Math.min(longest, side + chance.below(2)), Math.min(longest, side + chance.below(3)), moves);
    }

    @Override
    public List<Integer> pastedSizes() {
        return List.of(10, 16, 24, 32);
    }

    @Override
    public Input draw(Chance chance, Size size) {
        return switch (size) {
            case SMALL -> random(chance, chance.between(2, SMALL_SIDE), chance.between(2, SMALL_SIDE), SMALL_MOVES);
            case MEDIUM -> random(chance, chance.between(2, 12), chance.between(2, 12), chance.between(20, 200));
            case LARGEST -> random(chance, JUDGE_MAX_SIDE, JUDGE_MAX_SIDE, JUDGE_MAX_MOVES);
        };
    }

    @Override
    public Input drawSmallLike(Chance chance, Input input) {
        Board board = ((ScoringInput) input).board();
        return filled(
                chance.between(2, SMALL_SIDE),
                chance.between(2, SMALL_SIDE),
                SMALL_MOVES,
                (row, column) -> board.cell(chance.below(board.size())));
    }

    /** On many boards the die circles near its start. With these seeds it meets all four edges, and comes back. */
    @Override
    public List<EdgeCase> edgeCases() {
        int side = JUDGE_MAX_SIDE;
        return List.of(
                new EdgeCase("one-move", ScoringInput.of(1, "1 2", "3 4")),
                new EdgeCase("smallest-board", ScoringInput.of(SMALL_MOVES, "5 3", "5 1")),
                new EdgeCase("two-rows", random(new Chance(69), 2, side, 200)),
                new EdgeCase("two-columns", random(new Chance(89), side, 2, 200)),
                new EdgeCase("no-two-joined", filled(side, side, 500, (row, column) -> 1 + (2 * row + column) % 7)),
                new EdgeCase("winding-region", filled(side, side, 500, ScoringGenerator::winding)),
                new EdgeCase("one-region", filled(side, side, JUDGE_MAX_MOVES, (row, column) -> JUDGE_MAX_CELL)),
                new EdgeCase("largest", random(new Chance(1), side, side, JUDGE_MAX_MOVES)));
    }

    @Override
    public InputFeatures inputFeatures() {
        return new ScoringFeatures();
    }

    @Override
    public int kitSize() {
        return KIT_SIZE;
    }

    @Override
    public boolean isSmall(Input input) {
        return input.steps() <= SMALL_MOVES && ((ScoringInput) input).board().size() <= SMALL_SIDE * SMALL_SIDE;
    }

    /** Moves come off by halves, then rows and columns: from the far edges first, which leaves the die's way as it was. */
    @Override
    public List<Stream<Input>> cuts(Input whole, int rightLines) {
        ScoringInput input = (ScoringInput) whole;
        Board board = input.board();
        int rows = board.rows();
        int columns = board.columns();
        int moves = input.steps();
        return List.of(
                Span.halvings().filter(cut -> cut < moves).mapToObj(cut -> input.withMoves(moves - cut)),
                Span.halvings()
                        .filter(cut -> rows - cut >= 2)
                        .mapToObj(cut -> filled(rows - cut, columns, moves, board::cell)),
                Span.halvings()
                        .filter(cut -> columns - cut >= 2)
                        .mapToObj(cut -> filled(rows, columns - cut, moves, board::cell)),
                IntStream.range(0, rows > 2 ? rows : 0)
                        .mapToObj(cut -> filled(
                                rows - 1,
                                columns,
                                moves,
                                (row, column) -> board.cell(row < cut ? row : row + 1, column))),
                IntStream.range(0, columns > 2 ? columns : 0)
                        .mapToObj(cut -> filled(
                                rows,
                                columns - 1,
                                moves,
                                (row, column) -> board.cell(row, column < cut ? column : column + 1))));
    }

    /** Every other row is 3s, joined to the next such row at alternate ends. */
    private static int winding(int row, int column) {
        return row % 2 == 0 || column == (row % 4 == 1 ? JUDGE_MAX_SIDE - 1 : 0) ? 3 : 4 + column % 3;
    }

    private static Input filled(int rows, int columns, int moves, IntBinaryOperator cells) {
        return new ScoringInput(Board.of(rows, columns, cells), moves);
    }
}
