package dicelab.block;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a failure on a block may depend on: its size, where its smallest faces lie, and how large its answer is. */
final class BlockFeatures implements InputFeatures {
    private static final String SIZE = "n";

    /** Closest where 32 bits run out: for the total from 2,931, for the count from 20,726, for N² from 46,341. */
    private static final List<Integer> SIZES = List.of(
            7, 10, 25, 100, 400, 1_000, 1_500, 2_000, 2_500, 3_500, 5_000, 6_501, 8_000, 10_000, 12_001, 14_000, 16_001,
            18_000, 20_000, 22_001, 25_000, 30_001, 35_000, 40_001, 46_000, 47_001, 60_000, 80_001, 100_000, 150_001,
            200_000, 300_001, 400_000, 500_001, 650_000, 800_001, 900_000, 1_000_000);

    private static final int SMALL_SIZES = 5;
    private static final int OF_EACH_SMALL_SIZE = 12;

    @Override
    public List<String> sizes() {
        return List.of(SIZE);
    }

    @Override
    public Map<String, Integer> measure(Input input) {
        BlockInput block = (BlockInput) input;
        List<Face> ascending = block.ascending();
        List<Term> terms = BlockSolver.terms(block.withSize(2));
        Map<String, Integer> values = new LinkedHashMap<>();
        values.put(SIZE, block.size());
        values.put("past32Bits", count(BlockSolver.answer(block) > Integer.MAX_VALUE));
        values.put(
                "smallestTwoOpposite",
                count(block.sum(ascending.subList(0, 2)) < terms.get(1).sum()));
        values.put(
                "smallestThreeOpposite",
                count(block.sum(ascending.subList(0, 3)) < terms.get(2).sum()));
        values.put("cornerPast50", count(terms.get(2).sum() > BlockInput.LARGEST_VALUE));
        values.put("repeatedNumbers", count(Set.copyOf(block.values()).size() < Face.ALL.size()));
        values.put("oddN", block.size() % 2);
        return values;
    }

    /** Where every face is the same, no choice of faces can be wrong. */
    @Override
    public int exposure(Input input) {
        return count(Set.copyOf(((BlockInput) input).values()).size() > 1);
    }

    @Override
    public Input reduced(Input input, int size) {
        return ((BlockInput) input).withSize(size);
    }

    @Override
    public List<Input> contrasts(Chance chance) {
        IntStream small = IntStream.range(0, SMALL_SIZES * OF_EACH_SMALL_SIZE).map(i -> 1 + i % SMALL_SIZES);
        return Stream.concat(small.boxed(), SIZES.stream())
                .<Input>map(size -> BlockGenerator.random(chance, size, chance.oneOf(9, 50, 50)))
                .toList();
    }

    @Override
    public List<Kind> kinds() {
        return List.of(
                new Kind("one-die", input -> input.size() == 1, BlockInput.of(1, 4, 9, 1, 6, 2, 3)),
                new Kind(
                        "smallest-opposite",
                        input -> input.size() > 1 && measure(input).getOrDefault("smallestTwoOpposite", 0) > 0,
                        BlockInput.of(3, 1, 7, 4, 6, 9, 2)),
                new Kind(
                        "largest",
                        input -> input.size() == BlockInput.LARGEST,
                        BlockInput.of(BlockInput.LARGEST, 47, 43, 49, 41, 37, 45)),
                new Kind("two", input -> input.size() == 2, BlockInput.of(2, 8, 3, 5, 9, 6, 4)));
    }

    private static int count(boolean happens) {
        return happens ? 1 : 0;
    }
}
