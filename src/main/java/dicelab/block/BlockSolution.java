package dicelab.block;

import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.List;

/** A block is solved in constant time, so nothing is kept but the input. */
record BlockSolution(BlockInput input) implements Solution {
    private static final long BYTES = 128;

    @Override
    public Message summary() {
        return Message.of("block.steps.summary", input.size());
    }

    @Override
    public Answer answer() {
        return new Answer(List.of(), 1, Message.of("block.steps.answer"));
    }

    @Override
    public List<String> firstTokens() {
        return List.of(Long.toString(BlockSolver.answer(input)));
    }

    @Override
    public boolean numbersFaces() {
        return false;
    }

    @Override
    public Trace trace() {
        return new BlockTrace(input, BlockSolver.terms(input));
    }

    @Override
    public long bytes() {
        return BYTES;
    }
}
