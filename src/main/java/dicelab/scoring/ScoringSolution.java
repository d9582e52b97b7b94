package dicelab.scoring;

import dicelab.puzzle.History;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.List;

/** A board whose moves have all been made. */
final class ScoringSolution implements Solution {
    private final ScoringInput input;
    private final Checkpoints<Move> moves;

    ScoringSolution(ScoringInput input) {
        this.input = input;
        ScoringSolver solver = new ScoringSolver(input.board(), input.regions());
        moves = new Checkpoints<>(solver.start(), solver::after, input.steps());
    }

    History<Move> moves() {
        return moves;
    }

    @Override
    public ScoringInput input() {
        return input;
    }

    @Override
    public Message summary() {
        return Message.of(
                "scoring.steps.summary", input.board().rows(), input.board().columns(), input.steps());
    }

    @Override
    public Answer answer() {
        return new Answer(List.of(), 1, Message.of("scoring.steps.answer", input.steps()));
    }

    @Override
    public List<String> firstTokens() {
        return List.of(Long.toString(moves.step(input.steps()).total()));
    }

    @Override
    public Trace trace() {
        return new ScoringTrace(this);
    }

    @Override
    public long bytes() {
        return input.bytes() + moves.bytes();
    }
}
