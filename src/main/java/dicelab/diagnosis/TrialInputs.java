package dicelab.diagnosis;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Generator.EdgeCase;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Puzzle;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The inputs that a trial tries after the {@link KitInputs}. The small come first: a failure on one needs little shrinking. */
final class TrialInputs {
    /** With the kit's own, so that a larger kit does not make a right program wait longer than it must. */
    private static final int SMALL = 220;

    private static final int MEDIUM = 15;
    private static final int LARGEST = 2;

    private TrialInputs() {}

    /** Drawn only as they are needed. */
    static Iterator<Input> of(Puzzle puzzle, Chance chance) {
        Generator generator = puzzle.generator();
        Stream<Input> small = Stream.generate(() -> generator.draw(chance, Size.SMALL))
                .limit(Math.max(0, SMALL - generator.kitSize()));
        Stream<Input> larger = Stream.<Supplier<List<Input>>>of(
                        () -> generator.edgeCases().stream()
                                .map(EdgeCase::input)
                                .toList(),
                        () -> draw(generator, chance, Size.MEDIUM, MEDIUM),
                        () -> draw(generator, chance, Size.LARGEST, LARGEST))
                .flatMap(inputs -> inputs.get().stream())
                .sorted(Comparator.comparingInt(Input::size));
        return Stream.concat(small, larger).iterator();
    }

    static List<Input> checkup(Puzzle puzzle) {
        return puzzle.offers(Feature.MISTAKES) ? puzzle.catalogue().checkup() : List.of();
    }

    static InputFeatures features(Puzzle puzzle) {
        return puzzle.offers(Feature.GENERATOR) ? puzzle.generator().inputFeatures() : InputFeatures.ONLY_STEPS;
    }

    static List<Input> draw(Generator generator, Chance chance, Size size, int count) {
        return Stream.generate(() -> generator.draw(chance, size)).limit(count).toList();
    }
}
