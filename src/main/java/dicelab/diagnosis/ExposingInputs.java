package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds fresh small inputs on which a mistaken program prints something wrong. */
@Internal
public final class ExposingInputs {
    private static final int MOST_TRIED = 3_000;

    /** Of so many, the shortest is taken: short enough to follow, and seldom the same twice. */
    private static final int CANDIDATES = 6;

    private ExposingInputs() {}

    /** Empty if none is found, as when two mistakes undo each other. */
    public static Optional<Input> find(Puzzle puzzle, Model model, Chance chance) {
        Model right = puzzle.catalogue().faultless();
        Predicate<Input> exposes =
                input -> model.crashesOn(input) || !model.tokens(input).equals(right.tokens(input));
        Stream<Input> drawn = puzzle.offers(Feature.GENERATOR)
                ? Stream.generate(() -> puzzle.generator().draw(chance, Generator.Size.SMALL))
                : Stream.empty();
        return drawn.limit(MOST_TRIED)
                .filter(exposes)
                .limit(CANDIDATES)
                .min(Comparator.comparing(model::crashesOn).thenComparingInt(Input::size))
                .or(() -> anyOf(
                        puzzle.catalogue()
                                .smallInputs()
                                .limit(MOST_TRIED)
                                .filter(exposes)
                                .toList(),
                        chance));
    }

    private static Optional<Input> anyOf(List<Input> inputs, Chance chance) {
        return inputs.isEmpty() ? Optional.empty() : Optional.of(inputs.get(chance.below(inputs.size())));
    }
}
