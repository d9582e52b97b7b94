package dicelab.paper;

import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.List;

/** No sheet takes more than ten moves, so every step is kept. */
final class PaperSolution implements Solution {
    private static final long BYTES_PER_SHEET = 2000;

    private final PaperInput input;
    private final PaperTrace trace;

    PaperSolution(PaperInput input) {
        this.input = input;
        trace = new PaperTrace(input, PaperStep.all(input.sheets()));
    }

    @Override
    public PaperInput input() {
        return input;
    }

    @Override
    public Message summary() {
        return Message.of("paper.steps.summary", input.sheets().size(), input.steps());
    }

    @Override
    public Answer answer() {
        return new Answer(List.of(), input.sheets().size(), input.note());
    }

    @Override
    public List<String> firstTokens() {
        return input.sheets().stream().map(input::answer).toList();
    }

    @Override
    public Trace trace() {
        return trace;
    }

    @Override
    public long bytes() {
        return BYTES_PER_SHEET * input.sheets().size();
    }
}
