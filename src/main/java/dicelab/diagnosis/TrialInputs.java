package dicelab.diagnosis;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Generator.EdgeCase;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The inputs that a trial tries, in order. The small ones come first: a failure on one needs little shrinking. */
final class TrialInputs {
    private static final int SMALL = 150;
    private static final int MEDIUM = 50;
    private static final int LARGEST = 6;

    private TrialInputs() {}

    /** Drawn only as they are needed, since most wrong programs fail on one of the first. */
    static Iterator<Input> of(Puzzle puzzle, Chance chance) {
        Generator generator = puzzle.generator();
        List<Input> edges = generator.edgeCases().stream().map(EdgeCase::input).toList();
        Stream<Input> small = Stream.concat(
                edges.stream().filter(generator::isSmall),
                Stream.generate(() -> generator.draw(chance, Size.SMALL)).limit(SMALL));
        Stream<Input> larger = Stream.<Supplier<List<Input>>>of(
                        () -> edges.stream()
                                .filter(edge -> !generator.isSmall(edge))
                                .toList(),
                        () -> checkup(puzzle),
                        () -> draw(generator, chance, Size.MEDIUM, MEDIUM),
                        () -> draw(generator, chance, Size.LARGEST, LARGEST))
                .flatMap(inputs -> inputs.get().stream())
                .sorted(Comparator.comparingInt(Input::steps));
        return Stream.concat(small, larger).iterator();
    }

    static List<Input> checkup(Puzzle puzzle) {
        return puzzle.offers(Feature.MISTAKES) ? puzzle.catalogue().checkup() : List.of();
    }

    static List<Input> draw(Generator generator, Chance chance, Size size, int count) {
        return Stream.generate(() -> generator.draw(chance, size)).limit(count).toList();
    }
}
