package dicelab.diagnosis;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Generator.EdgeCase;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The inputs that a trial tries, in order. The small ones come first: a failure on one needs little shrinking. */
final class Plan {
    private static final int SMALL = 150;
    private static final int MEDIUM = 50;
    private static final int LARGEST = 6;

    private Plan() {}

    static List<Input> of(Puzzle puzzle, Chance chance) {
        Generator generator = puzzle.generator();
        List<Input> inputs = new ArrayList<>();
        generator.edgeCases().stream().map(EdgeCase::input).forEach(inputs::add);
        inputs.addAll(draw(generator, chance, Size.SMALL, SMALL));
        inputs.addAll(puzzle.catalogue().checkup());
        inputs.addAll(draw(generator, chance, Size.MEDIUM, MEDIUM));
        inputs.addAll(draw(generator, chance, Size.LARGEST, LARGEST));
        // The sort is stable, so the small edge cases stay ahead of the small random inputs.
        inputs.sort(Comparator.comparingInt(input -> generator.isSmall(input) ? 0 : input.steps()));
        return inputs;
    }

    static List<Input> draw(Generator generator, Chance chance, Size size, int count) {
        return Stream.generate(() -> generator.draw(chance, size)).limit(count).toList();
    }
}
