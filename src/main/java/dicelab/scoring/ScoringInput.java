package dicelab.scoring;

import dicelab.board.Board;
import dicelab.puzzle.Checkpoints;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution;
import dicelab.puzzle.TokenSolution;
import dicelab.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board of at least 2 × 2 cells, and how many moves the die makes on it. */
final class ScoringInput implements Input {
    static final int JUDGE_MAX_SIDE = 20;
    static final int JUDGE_MAX_CELL = 9;
    static final int JUDGE_MAX_MOVES = 1_000;

    private final Board board;
    private final int moves;

    /** Both are worked out when first asked for. */
    private volatile @Nullable Regions regions;

    private volatile long total = -1;

    ScoringInput(Board board, int moves) {
        this.board = board;
        this.moves = moves;
    }

    /** Each row is its digits, with a space between two. */
    static ScoringInput of(int moves, String... rows) {
        return new ScoringInput(Board.ofDigits(List.of(rows)), moves);
    }

    Board board() {
        return board;
    }

    ScoringInput withMoves(int count) {
        ScoringInput other = new ScoringInput(board, count);
        other.regions = regions;
        return other;
    }

    Regions regions() {
        Regions found = regions;
        if (found == null) {
            found = Regions.of(board);
            regions = found;
        }
        return found;
    }

    /** About how much memory it holds, with its regions. */
    long bytes() {
        return (1L + Integer.BYTES) * board.size();
    }

    long total() {
        if (total < 0) {
            total = new ScoringSolver(board, regions()).total(moves);
        }
        return total;
    }

    /** Makes all the moves. */
    ScoringTrace trace() {
        ScoringSolver solver = new ScoringSolver(board, regions());
        return new ScoringTrace(this, new Checkpoints<>(solver.start(), solver::after, moves));
    }

    @Override
    public String puzzleId() {
        return Scoring.ID;
    }

    @Override
    public int steps() {
        return moves;
    }

    @Override
    public List<Message> pastJudgeLimits() {
        List<Message> past = new ArrayList<>();
        if (Math.max(board.rows(), board.columns()) > JUDGE_MAX_SIDE) {
            past.add(Message.of("scoring.limits.board", board.rows(), board.columns(), JUDGE_MAX_SIDE));
        }
        if (moves > JUDGE_MAX_MOVES) {
            past.add(Message.of("scoring.limits.moves", moves, JUDGE_MAX_MOVES));
        }
        if (board.largestCell() > JUDGE_MAX_CELL) {
            past.add(Message.of("scoring.limits.cell", board.largestCell(), JUDGE_MAX_CELL));
        }
        if (board.smallestCell() == 0) {
            past.add(Message.of("scoring.limits.zero"));
        }
        return past;
    }

    @Override
    public void writeInput(NumberWriter out) throws IOException {
        out.number(board.rows()).number(board.columns()).number(moves).endLine();
        out.table(board.rows(), board.columns(), board::cell);
    }

    @Override
    public void writeOutput(NumberWriter out) throws IOException {
        out.token(Long.toString(total())).endLine();
    }

    @Override
    public Solution solve() {
        ScoringTrace trace = trace();
        return new TokenSolution(
                this,
                Message.of("scoring.steps.summary", board.rows(), board.columns(), moves),
                List.of(Long.toString(trace.moves().step(moves).total())),
                Message.of("scoring.steps.answer", moves),
                trace,
                bytes() + trace.moves().bytes());
    }
}
