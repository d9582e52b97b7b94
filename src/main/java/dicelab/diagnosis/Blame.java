package dicelab.diagnosis;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Isolation;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.WorkLimit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which known mistakes a program's outputs point to, and how surely. The same runs always give the same answer. */
final class Blame {
    /** Work is counted in steps of a model, so that it runs out at the same place every time. */
    private static final long WORK_FOR_ANY_SEARCH = 2_500_000;

    private static final long WORK_FOR_A_RUN = 40_000;
    private static final int MOST_RUNS_THAT_ADD_WORK = 150;

    /** Enough to try the single mistakes that have few forms on an input of any size. */
    private static final long WORK_FOR_A_STEP = 48;

    private static final int ISOLATION_GETS_ONE_IN = 8;
    private static final long WORK_FOR_AN_UNSEEN_FORM = 50_000;

    /** So many runs must crash, and so many finish, for a mistake that foretells which to be blamed. */
    private static final int RUNS_TO_EXPLAIN_CRASHES = 8;

    /**
     * Mistakes that are in the program beside an unknown one. They are given only when chance is ruled out.
     *
     * @param runs the places, in the list of printouts, of the wrong outputs that they reproduce exactly
     */
    record Partial(Explanation explanation, List<Integer> runs) {}

    private final Puzzle puzzle;
    private final Catalogue catalogue;
    private final List<Printout> printouts;
    private final List<Input> crashed;
    private final Inference inference;
    private final List<Explanation> explanations;
    private final Optional<Input> owed;
    private final boolean confirmed;
    private final List<Partial> partial;
    private final List<Mistake> unseen;

    /**
     * Searches the catalogue of a puzzle that offers one.
     *
     * @param printouts of every run that finished with an answer, right or wrong, in the order in which they were made
     * @param crashed the inputs on which the program crashed
     */
    static Blame of(Puzzle puzzle, List<Printout> printouts, List<Input> crashed) {
        return new Blame(puzzle, printouts, crashed);
    }

    private Blame(Puzzle puzzle, List<Printout> printouts, List<Input> crashed) {
        this.puzzle = puzzle;
        this.printouts = printouts;
        this.crashed = crashed;
        catalogue = puzzle.catalogue();
        long steps = printouts.stream().mapToLong(seen -> seen.input().steps()).sum();
        long work = WORK_FOR_ANY_SEARCH + WORK_FOR_A_RUN * Math.min(printouts.size(), MOST_RUNS_THAT_ADD_WORK);
        inference = new Inference(puzzle, printouts, work + WORK_FOR_A_STEP * steps);
        explanations = inference.smallest().stream()
                .map(fit -> fit.explanation(catalogue.mistakes()))
                .toList();
        owed = inference.isDueForChecks()
                ? new OwedInputs(puzzle, inference.smallest().get(0), printouts, crashed)
                        .next(inference.worthOfAnInput())
                : Optional.empty();
        confirmed = owed.isEmpty() && inference.isConfirmed();
        // A wrong verdict is the same whatever its cause, so only all of the output can point to a mistake.
        partial = inference.hasWrongOutput()
                        && explanations.isEmpty()
                        && !printouts.get(0).input().asksForVerdicts()
                ? new PartialSearch(puzzle, printouts).find(work / ISOLATION_GETS_ONE_IN)
                : List.of();
        unseen = inference.hasWrongOutput() || printouts.isEmpty()
                ? List.of()
                : catalogue.mistakes().stream().filter(this::couldHide).toList();
    }

    /** The smallest sets of mistakes that reproduce every printout exactly. Empty if all are right, or nothing fits. */
    List<Explanation> explanations() {
        return explanations;
    }

    /** Whether there are explanations, and they are more than a guess. */
    boolean isConfirmed() {
        return confirmed;
    }

    /** Whether there are explanations, but an unrelated bug would often have fitted one as well. */
    boolean isWeakGuess() {
        return inference.isWeakGuess();
    }

    /** If nothing explains every printout: the mistakes that account for some. */
    List<Partial> partial() {
        return partial;
    }

    /** A mistake that goes out of range on each of these inputs, in a program that reproduces every printout. */
    Optional<Mistake> ofCrashes(List<Input> outOfRange) {
        if (Math.min(outOfRange.size(), printouts.size()) < RUNS_TO_EXPLAIN_CRASHES
                || (inference.hasWrongOutput() && !confirmed)) {
            return Optional.empty();
        }
        Fit known = confirmed ? inference.smallest().get(0) : Fit.of(catalogue.faultless(), 0);
        Choices choices = new Choices(catalogue);
        // The form that fitted the printouts may not be the one that crashes here.
        return Stream.concat(Stream.of(known), known.choices().stream().map(known::less))
                .flatMap(fit -> choices.next(fit).stream())
                .filter(fit -> outOfRange.stream().allMatch(fit.model()::crashesOn) && fits(fit.model()))
                .filter(fit -> outOfRange.stream().noneMatch(fit.without(fit.last())::crashesOn))
                .map(fit -> fit.last().mistake())
                .findFirst();
    }

    /** If every printout is right: the mistakes that could be in the program all the same. */
    List<Mistake> unseen() {
        return unseen;
    }

    /** Whether the search reached its bound before it had tried the likely sets. */
    boolean wasCutShort() {
        return inference.wasCutShort();
    }

    /**
     * An input, small enough to paste, that would best separate rival explanations, confirm a tentative one, or show
     * an unseen mistake. Empty if no input would change the blame. It is worked out on each call.
     */
    Optional<Input> next() {
        if (!explanations.isEmpty()) {
            return confirmed ? Optional.empty() : owed.or(() -> best(inference.worthOfAnInput()));
        }
        if (inference.hasWrongOutput()) {
            return catalogue.isolations().stream()
                    .map(Isolation::input)
                    .filter(input -> partial.isEmpty() && isNew(input))
                    .findFirst();
        }
        List<Model> hidden = unseen.stream()
                .flatMap(mistake -> mistake.forms().stream().filter(this::fits).limit(2))
                .toList();
        return hidden.isEmpty()
                ? Optional.empty()
                : best(input -> {
                    List<String> right = catalogue.faultless().tokens(input);
                    return (double) hidden.stream()
                            .filter(model -> !model.tokens(input).equals(right))
                            .count();
                });
    }

    private Optional<Input> best(Function<Input, Double> worth) {
        return Probes.of(puzzle)
                .map(input -> Map.entry(input, worth.apply(input)))
                .filter(entry -> entry.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .filter(this::isNew)
                .findFirst();
    }

    private boolean isNew(Input input) {
        return Stream.concat(printouts.stream().map(Printout::input), crashed.stream())
                .noneMatch(run -> run.steps() == input.steps() && Arrays.equals(run.inputBytes(), input.inputBytes()));
    }

    /** An open mistake's search may come upon a right program in disguise, such as a mirrored one. */
    private boolean couldHide(Mistake mistake) {
        return mistake.forms().stream().anyMatch(this::fits)
                || (mistake.isOpen()
                        && mistake.addTo(catalogue.faultless()).stream()
                                .flatMap(open -> open.fit(printouts, new WorkLimit(WORK_FOR_AN_UNSEEN_FORM)).stream())
                                .anyMatch(model -> !Probes.areAlike(puzzle, model, catalogue.faultless())));
    }

    private boolean fits(Model model) {
        return model.fit(printouts, new WorkLimit(Long.MAX_VALUE)).isPresent();
    }
}
