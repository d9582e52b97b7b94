package dicelab.block;

import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random blocks, the edge cases, and ways to make a failing block simpler. */
final class BlockGenerator implements Generator {
    private static final int LARGEST_SMALL = 6;

    @Override
    public Input generate(long seed, int size) {
        Chance chance = new Chance(seed);
        // Small numbers repeat, and large ones overflow.
        return random(chance, size, chance.oneOf(6, BlockInput.LARGEST_VALUE));
    }

    /** A block of any size is two short lines. */
    @Override
    public List<Integer> pastedSizes() {
        return List.of(3, 1, 4, 2, 10, 5_000, 30_000, 100_000, 999_999, BlockInput.LARGEST);
    }

    @Override
    public Input draw(Chance chance, Size size) {
        int n = switch (size) {
            case SMALL -> chance.between(1, LARGEST_SMALL);
            case MEDIUM -> chance.between(LARGEST_SMALL + 1, chance.oneOf(100, 10_000, BlockInput.LARGEST));
            case LARGEST -> BlockInput.LARGEST;
        };
        return random(chance, n, chance.oneOf(4, 9, 9, BlockInput.LARGEST_VALUE));
    }

    @Override
    public Input drawSmallLike(Chance chance, Input input) {
        return ((BlockInput) input).withSize(chance.between(1, LARGEST_SMALL));
    }

    @Override
    public List<EdgeCase> edgeCases() {
        List<EdgeCase> cases = new ArrayList<>(List.of(
                new EdgeCase("one-die", BlockInput.of(1, 4, 9, 1, 6, 2, 3)),
                new EdgeCase("one-die-largest-twice", BlockInput.of(1, 7, 2, 7, 1, 3, 5)),
                new EdgeCase("all-equal", BlockInput.of(2, 1, 1, 1, 1, 1, 1)),
                new EdgeCase("large-faces", BlockInput.of(2, 45, 50, 47, 49, 46, 48)),
                new EdgeCase("smallest-opposite", BlockInput.of(2, 1, 5, 5, 5, 5, 1)),
                new EdgeCase("third-smallest-opposite", BlockInput.of(3, 9, 2, 1, 8, 3, 7)),
                new EdgeCase("last-total-in-32-bits", fifties(2_930)),
                new EdgeCase("first-total-past-32-bits", fifties(2_931)),
                new EdgeCase("last-count-in-32-bits", BlockInput.of(20_725, 1, 2, 3, 4, 5, 6)),
                new EdgeCase("first-count-past-32-bits", BlockInput.of(20_726, 1, 2, 3, 4, 5, 6)),
                new EdgeCase("many-digits", BlockInput.of(999_999, 47, 43, 49, 41, 37, 45)),
                new EdgeCase("largest-answer", fifties(BlockInput.LARGEST))));
        // Each of the twelve edges is the only best one once, and so at least is each of the eight corners.
        for (Orientation turned : Orientation.all()) {
            if (turned.label(Side.TOP) < turned.label(Side.SOUTH)) {
                List<Face> best = Stream.of(Side.TOP, Side.SOUTH, Side.EAST)
                        .map(side -> Face.on(side, turned))
                        .toList();
                Input block = block(3, face -> best.contains(face) ? 1 + best.indexOf(face) : 4 + face.ordinal());
                cases.add(new EdgeCase("one-best-corner", block));
            }
        }
        cases.sort(Comparator.comparingInt(edge -> edge.input().size()));
        return cases;
    }

    @Override
    public InputFeatures inputFeatures() {
        return new BlockFeatures();
    }

    @Override
    public boolean isSmall(Input input) {
        return input.size() <= LARGEST_SMALL;
    }

    /** To take each power of two off N in turn is a binary search for the least N that fails. */
    @Override
    public List<Stream<Input>> cuts(Input input, int rightLines) {
        BlockInput block = (BlockInput) input;
        IntStream smaller = IntStream.iterate(Integer.highestOneBit(BlockInput.LARGEST), cut -> cut > 0, cut -> cut / 2)
                .map(cut -> cut < block.size() ? block.size() - cut : block.size());
        List<Integer> distinct = block.values().stream().distinct().sorted().toList();
        return List.of(
                IntStream.concat(IntStream.of(2, 3), smaller).mapToObj(block::withSize),
                Stream.of(block(block.size(), face -> distinct.indexOf(block.value(face)) + 1)),
                Face.ALL.stream()
                        .flatMap(lowered -> IntStream.of(1, (block.value(lowered) + 1) / 2)
                                .mapToObj(value ->
                                        block(block.size(), face -> face == lowered ? value : block.value(face)))));
    }

    static BlockInput random(Chance chance, int size, int largestValue) {
        return block(size, face -> chance.between(1, largestValue));
    }

    private static BlockInput block(int size, Function<Face, Integer> value) {
        return new BlockInput(size, Face.ALL.stream().map(value).toList());
    }

    static BlockInput fifties(int size) {
        return block(size, face -> BlockInput.LARGEST_VALUE);
    }
}
