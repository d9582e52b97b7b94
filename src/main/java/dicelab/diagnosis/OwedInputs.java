package dicelab.diagnosis;

import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * What an explanation of a few totals must foretell before it is confirmed. Bugs that are near to it reach the same
 * totals, above all on the long inputs that show it best. They part from it on the shortest inputs that show it, and on
 * those that it gets right.
 */
final class OwedInputs {
    /** One of each of the least sizes that show it. */
    static final int SHORT_ONES = 2;

    private static final int NEAR_NEIGHBOURS = 16;

    /** Every neighbour is run on the inputs that were tried, so long ones are left out. */
    private static final int MOST_STEPS_TO_COMPARE = 100;

    private final Puzzle puzzle;
    private final Fit fit;
    private final List<Input> tried;
    private final List<Input> crashed;

    /** For a program that reproduces these printouts. Nothing is owed at a size at which the real one has crashed. */
    OwedInputs(Puzzle puzzle, Fit fit, List<Printout> printouts, List<Input> crashed) {
        this.puzzle = puzzle;
        this.fit = fit;
        this.crashed = crashed;
        tried = printouts.stream().map(Printout::input).toList();
    }

    /** Of short inputs of one size, it takes the one that is worth most. */
    Optional<Input> next(Function<Input, Double> worth) {
        return shortOnes().stream().max(Comparator.comparing(worth)).or(this::rightOne);
    }

    private List<Input> shortOnes() {
        List<List<Input>> sizes = Probes.shortOnes(puzzle, input -> mayFinish(input) && fit.showsOn(input))
                .limit(SHORT_ONES)
                .toList();
        return IntStream.range(0, sizes.size())
                .filter(i -> timesShown(sizes.get(i).get(0).size()) <= i)
                .mapToObj(sizes::get)
                .findFirst()
                .orElse(List.of());
    }

    private long timesShown(int largestSize) {
        return tried.stream()
                .filter(input -> input.size() <= largestSize && fit.showsOn(input))
                .count();
    }

    /** Unless one has been tried: an input that it gets right, and that the most near neighbours get wrong. */
    private Optional<Input> rightOne() {
        if (tried.stream().anyMatch(input -> isRight(fit.model(), input))) {
            return Optional.empty();
        }
        List<Input> right = Probes.of(puzzle)
                .filter(input -> mayFinish(input) && isRight(fit.model(), input))
                .toList();
        List<Model> neighbours = right.isEmpty() ? List.of() : nearNeighbours();
        return right.stream()
                .map(input -> Map.entry(input, wrongOn(input, neighbours)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Of the programs that have another mistake in place of one of its own, those that print the most of its totals. */
    private List<Model> nearNeighbours() {
        Choices choices = new Choices(puzzle.catalogue());
        List<Printout> totals = tried.stream()
                .filter(input -> input.steps() <= MOST_STEPS_TO_COMPARE)
                .map(input -> Probes.printout(fit.model(), input))
                .toList();
        return fit.choices().stream()
                .flatMap(choice -> choices.next(fit.less(choice)).stream())
                .map(other -> Map.entry(other.model(), misses(other.model(), totals)))
                .sorted(Map.Entry.comparingByValue())
                .limit(NEAR_NEIGHBOURS)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static long misses(Model model, List<Printout> totals) {
        return totals.stream()
                .filter(total -> Evidence.against(model.tokens(total.input()), total) > 0)
                .count();
    }

    private long wrongOn(Input input, List<Model> models) {
        List<String> right = puzzle.catalogue().faultless().tokens(input);
        return models.stream()
                .filter(model -> !model.tokens(input).equals(right))
                .count();
    }

    private boolean isRight(Model model, Input input) {
        return !model.crashesOn(input) && wrongOn(input, List.of(model)) == 0;
    }

    private boolean mayFinish(Input input) {
        return crashed.stream().noneMatch(each -> each.size() == input.size());
    }
}
