package dicelab;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.starter.Starter;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The puzzles that every generic test runs on, and that the shared server serves: the registry's and the starter. */
public final class UnderTest {
    public static final Puzzles PUZZLES =
            new Puzzles(Stream.concat(Registry.PUZZLES.all().stream(), Stream.of(new Starter()))
                    .toList());

    private UnderTest() {}

    public static List<String> ids() {
        return PUZZLES.all().stream().map(Puzzle::id).toList();
    }

    public static Puzzle puzzle(String id) {
        return PUZZLES.find(id).orElseThrow();
    }

    public static List<Puzzle> offering(Feature feature) {
        return PUZZLES.all().stream().filter(puzzle -> puzzle.offers(feature)).toList();
    }

    public static List<String> idsOffering(Feature feature) {
        return offering(feature).stream().map(Puzzle::id).toList();
    }

    public static List<Input> examples(Puzzle puzzle) {
        return puzzle.examples().stream()
                .map(example -> Inputs.read(puzzle, example.text()))
                .toList();
    }

    /** The example with the most steps. */
    public static Input example(Puzzle puzzle) {
        return examples(puzzle).stream()
                .max(Comparator.comparingInt(Input::steps))
                .orElseThrow();
    }
}
