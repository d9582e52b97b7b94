package dicelab.diagnosis;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs that are small enough to paste and always the same, on which models are compared with each other. */
final class Probes {
    private static final int COUNT = 150;
    private static final int ENOUGH_TO_COMPARE = 60;
    private static final List<Integer> SHORT_SIZES = List.of(1, 2, 3, 4, 6, 8, 12);
    private static final int SHORT_OF_A_SIZE = 40;
    private static final long FIRST_SEED = 1_000;

    private Probes() {}

    static Stream<Input> of(Puzzle puzzle) {
        Stream<Input> more = puzzle.offers(Feature.GENERATOR)
                ? generated(puzzle.generator())
                : puzzle.catalogue().smallInputs().limit(COUNT);
        return Stream.concat(puzzle.catalogue().checkup().stream(), more)
                .filter(input -> input.pastJudgeLimits().isEmpty());
    }

    private static Stream<Input> generated(Generator generator) {
        List<Integer> sizes = generator.pastedSizes();
        return IntStream.range(0, COUNT).mapToObj(i -> generator.generate(FIRST_SEED + i, sizes.get(i % sizes.size())));
    }

    /** The inputs of a few steps that pass this test: a list for each size that has any, from the least. */
    static Stream<List<Input>> shortOnes(Puzzle puzzle, Predicate<Input> test) {
        return SHORT_SIZES.stream()
                .filter(size -> puzzle.offers(Feature.GENERATOR))
                .map(size -> ofSize(puzzle.generator(), size).filter(test).toList())
                .filter(inputs -> !inputs.isEmpty());
    }

    private static Stream<Input> ofSize(Generator generator, int size) {
        return IntStream.range(0, SHORT_OF_A_SIZE).mapToObj(i -> generator.generate(FIRST_SEED + i, size));
    }

    /** Whether no probe tells them apart. */
    static boolean areAlike(Puzzle puzzle, Model one, Model other) {
        return of(puzzle)
                .limit(ENOUGH_TO_COMPARE)
                .allMatch(input -> one.tokens(input).equals(other.tokens(input)));
    }

    /** What a model prints, as if a program had. */
    static Printout printout(Model model, Input input) {
        List<String> tokens = model.tokens(input);
        return new Printout(input, new int[0], tokens.size(), tokens::get);
    }
}
