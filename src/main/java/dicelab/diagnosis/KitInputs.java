package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The inputs that a kit holds and a trial begins with, for a puzzle with a generator. They are the same every time, but
 * may change from one release to the next. Each is short as text, or else repeats a few lines or numbers over and over.
 */
@Internal
public final class KitInputs {
    private static final int LONGEST_EDGE_CASE = 200;
    private static final Map<Puzzle, List<Input>> MADE = new ConcurrentHashMap<>();

    private KitInputs() {}

    /** From the smallest to the largest. */
    public static List<Input> of(Puzzle puzzle) {
        return MADE.computeIfAbsent(puzzle, KitInputs::make);
    }

    /** How many of a program's first runs are on inputs that were chosen before any was seen. */
    static int count(Puzzle puzzle) {
        return puzzle.offers(Feature.GENERATOR) ? puzzle.generator().kitSize() : Generator.USUAL_KIT_SIZE;
    }

    private static List<Input> make(Puzzle puzzle) {
        Generator generator = puzzle.generator();
        Chance chance = new Chance(0);
        Set<ByteBuffer> texts = new HashSet<>();
        Stream<Input> edges = generator.edgeCases().stream()
                .map(Generator.EdgeCase::input)
                .filter(input -> input.steps() < LONGEST_EDGE_CASE && input.inputBytes().length <= LONGEST_EDGE_CASE);
        Stream<Input> chosen = Stream.of(
                        edges,
                        TrialInputs.checkup(puzzle).stream(),
                        generator.inputFeatures().contrasts(chance).stream())
                .flatMap(inputs -> inputs);
        Stream<Input> drawn =
                Stream.generate(() -> generator.draw(chance, Size.SMALL)).limit(2L * generator.kitSize());
        return Stream.concat(chosen, drawn)
                .flatMap(input -> FirstWrongStep.withEarlierStops(generator.inputFeatures(), input))
                .filter(input -> texts.add(ByteBuffer.wrap(input.inputBytes())))
                .limit(generator.kitSize())
                .sorted(Comparator.comparingInt(Input::size))
                .toList();
    }
}
