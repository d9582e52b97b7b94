package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The inputs that a kit holds, for a puzzle with a generator. They are the same every time, but may change from one
 * release to the next. Each is short as text, or else repeats a few lines, or a few numbers of a line, over and over.
 */
@Internal
public final class KitInputs {
    private static final int COUNT = 150;
    private static final int LONGEST_TEXT = 3_000;

    private KitInputs() {}

    /** From the fewest steps to the most. */
    public static List<Input> of(Puzzle puzzle) {
        Generator generator = puzzle.generator();
        Stream<Input> edges = generator.edgeCases().stream()
                .map(Generator.EdgeCase::input)
                .filter(input -> input.inputBytes().length <= LONGEST_TEXT);
        return Stream.of(
                        edges,
                        TrialInputs.checkup(puzzle).stream(),
                        TrialInputs.draw(generator, new Chance(0), Size.SMALL, COUNT).stream())
                .flatMap(inputs -> inputs)
                .limit(COUNT)
                .sorted(Comparator.comparingInt(Input::steps))
                .toList();
    }
}
