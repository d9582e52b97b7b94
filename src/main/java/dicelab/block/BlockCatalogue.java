package dicelab.block;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.ListedCatalogue;
import dicelab.puzzle.Printout;
import dicelab.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mistakes, and the inputs that tell them apart. */
final class BlockCatalogue extends ListedCatalogue {

    private static final List<Integer> EXAMPLE_SIZES = List.of(1, 3, 4, 5, 3_000, 10_000, 30_000, 50_000);
    private static final int EXAMPLES_OF_A_SIZE = 60;

    /**
     * A small block for the faces and the counts, a single die, and the largest for the arithmetic. Its faces are equal,
     * since a wrong choice there would be off by millions, and a model that shared it would seem to be proved.
     */
    private static final List<Input> CHECKUP = List.of(
            BlockInput.of(5, 8, 38, 17, 22, 44, 3),
            BlockInput.of(1, 21, 47, 5, 47, 12, 26),
            BlockInput.of(BlockInput.LARGEST, 43, 43, 43, 43, 43, 43));

    static final Catalogue INSTANCE = new BlockCatalogue();

    private BlockCatalogue() {
        super(BlockMistakes.RIGHT, BlockMistakes.places(), CHECKUP);
    }

    /** The first have faces of one digit, to be added by hand. Some mistakes need larger sums. */
    @Override
    public Stream<Input> smallInputs() {
        Stream<Input> drawn = IntStream.range(0, EXAMPLE_SIZES.size() * EXAMPLES_OF_A_SIZE)
                .mapToObj(i -> {
                    int size = EXAMPLE_SIZES.get(i / EXAMPLES_OF_A_SIZE);
                    return BlockGenerator.random(new Chance(i), size, size < 5 ? 9 : BlockInput.LARGEST_VALUE);
                });
        // Only so near the limit does a total overflow while none of its terms does.
        return Stream.concat(drawn, Stream.of(BlockGenerator.fifties(2_931)))
                .sorted(Comparator.comparingInt(Input::size));
    }

    @Override
    public Optional<Message> clue(List<Printout> wrong) {
        return BlockClue.in(wrong);
    }
}
