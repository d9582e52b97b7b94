package dicelab.block;

import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import java.util.List;

/** Reads N, then the six faces of one die. */
final class BlockFormat implements Format {
    private static final String HEADER = "N";

    @Override
    public int headerWidth() {
        return HEADER.length();
    }

    @Override
    public Input read(Numbers numbers) throws Refusal {
        numbers.header("block.format.header", HEADER);
        int size = numbers.next("block.format.size", 1, BlockInput.LARGEST);
        int[] values = new int[Face.ALL.size()];
        numbers.records("block.format.die", numbers.place(), 1, values.length);
        for (int i = 0; i < values.length; i++) {
            values[i] = numbers.next("block.format.face", 1, BlockInput.LARGEST_VALUE);
        }
        return BlockInput.of(size, values);
    }

    /** A die with only small numbers, or with most of 1 to 6, may be the first of a tower, with slips in it. */
    @Override
    public boolean isUnmistakable(Input block) {
        List<Integer> values = ((BlockInput) block).values();
        int faces = values.size();
        return values.stream().anyMatch(value -> value > faces)
                && values.stream().filter(value -> value <= faces).distinct().count() <= faces / 2;
    }

    /** A small number could be a seventh face, unless it is the very answer. */
    @Override
    public boolean couldBeOutput(Input block, int first, int count) {
        return count == 1 && (first > BlockInput.LARGEST_VALUE || first == BlockSolver.answer((BlockInput) block));
    }
}
