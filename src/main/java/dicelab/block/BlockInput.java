package dicelab.block;

import dicelab.puzzle.Example;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A block of equal dice.
 *
 * @param size N, the dice along one edge
 * @param values the numbers on faces A to F
 */
record BlockInput(int size, List<Integer> values) implements Input {
    static final int LARGEST = 1_000_000;
    static final int LARGEST_VALUE = 50;

    static BlockInput of(int size, int... values) {
        return new BlockInput(size, IntStream.of(values).boxed().toList());
    }

    Example example(String id) {
        return Example.of(id, this, steps());
    }

    BlockInput withSize(int newSize) {
        return new BlockInput(newSize, values);
    }

    int value(Face face) {
        return values.get(face.ordinal());
    }

    int sum(List<Face> faces) {
        int sum = 0;
        for (Face face : faces) {
            sum += value(face);
        }
        return sum;
    }

    /** The faces from the smallest number up. Equal ones keep the order of the input. */
    List<Face> ascending() {
        return Face.ALL.stream().sorted(Comparator.comparingInt(this::value)).toList();
    }

    @Override
    public String puzzleId() {
        return Block.ID;
    }

    @Override
    public int steps() {
        return size == 1 ? 1 : BlockSolver.MOST_FACES_SHOWN;
    }

    @Override
    public void writeInput(NumberWriter out) throws IOException {
        out.number(size).endLine();
        for (int value : values) {
            out.number(value);
        }
        out.endLine();
    }

    @Override
    public void writeOutput(NumberWriter out) throws IOException {
        out.token(Long.toString(BlockSolver.answer(this))).endLine();
    }

    @Override
    public Solution solve() {
        return new BlockSolution(this);
    }
}
