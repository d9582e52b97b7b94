package dicelab.block;

import dicelab.puzzle.TokenSolution;
import java.util.List;

/** A block is solved in constant time, so nothing is kept but its terms. */
final class BlockSolution extends TokenSolution {
    private static final long BYTES = 128;

    BlockSolution(BlockInput block) {
        super(
                block,
                BlockTrace.say("summary", block.size()),
                List.of(Long.toString(BlockSolver.answer(block))),
                BlockTrace.say("answer"),
                new BlockTrace(block, BlockSolver.terms(block)),
                BYTES);
    }

    @Override
    public boolean numbersFaces() {
        return false;
    }
}
