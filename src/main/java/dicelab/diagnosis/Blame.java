package dicelab.diagnosis;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which known mistakes a program's outputs point to, and how surely. The same runs always give the same answer. */
final class Blame {
    /**
     * Mistakes that are in the program beside an unknown one. They are given only when chance is ruled out.
     *
     * @param runs the places, in the list of printouts, of the wrong outputs that they reproduce exactly
     */
    record Partial(Explanation explanation, List<Integer> runs) {}

    private final Puzzle puzzle;
    private final List<Explanation> explanations;
    private final List<Mistake> unseen;
    private final boolean confirmed;
    private final boolean cutShort;

    /**
     * Searches the catalogue of a puzzle that offers one.
     *
     * @param printouts of every run that finished with an answer, right or wrong, in the order in which they were made
     * @param crashed the inputs on which the program crashed
     */
    static Blame of(Puzzle puzzle, List<Printout> printouts, List<Input> crashed) {
        return new Blame(puzzle, printouts);
    }

    private Blame(Puzzle puzzle, List<Printout> printouts) {
        this.puzzle = puzzle;
        Model right = puzzle.catalogue().faultless();
        int surprises = 0;
        boolean wrong = false;
        for (Printout printout : printouts) {
            List<String> tokens = right.tokens(printout.input());
            wrong |= !printout.consistsOf(tokens);
            for (int line = 0; line < printout.lines(); line++) {
                surprises += line < tokens.size() && printout.token(line).equals(tokens.get(line)) ? 0 : 1;
            }
        }
        Evidence evidence = new Evidence(puzzle.catalogue(), surprises, printouts.size());
        MistakeSearch search = new MistakeSearch(puzzle.catalogue(), printouts);
        explanations = wrong ? evidence.explain(search) : List.of();
        unseen = wrong || printouts.isEmpty() ? List.of() : search.singles();
        confirmed = !explanations.isEmpty() && !evidence.isThinFor(explanations.get(0));
        cutShort = search.wasCutShort();
    }

    /** The smallest sets of mistakes that reproduce every printout exactly. Empty if all are right, or nothing fits. */
    List<Explanation> explanations() {
        return explanations;
    }

    /** Whether there are explanations, and they are more than a guess. */
    boolean isConfirmed() {
        return confirmed;
    }

    /** If nothing explains every printout: the mistakes that account for some. */
    List<Partial> partial() {
        return List.of();
    }

    /** If every printout is right: the mistakes that could be in the program all the same. */
    List<Mistake> unseen() {
        return unseen;
    }

    /** Whether the search reached its bound. */
    boolean wasCutShort() {
        return cutShort;
    }

    /**
     * An input, small enough to paste, that would best separate rival explanations, confirm a tentative one, or show
     * an unseen mistake. Empty if no input would change the blame. It is worked out on each call.
     */
    Optional<Input> next() {
        if (confirmed || explanations.isEmpty() || !puzzle.offers(Feature.GENERATOR)) {
            return Optional.empty();
        }
        Chance chance = new Chance(0);
        Model right = puzzle.catalogue().faultless();
        return Stream.generate(() -> puzzle.generator().draw(chance, Generator.Size.MEDIUM))
                .limit(50)
                .filter(input -> !explanations.get(0).model().tokens(input).equals(right.tokens(input)))
                .findFirst();
    }
}
