package dicelab.diagnosis;

import dicelab.diagnosis.output.OutputTokens;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Mistake;
import java.util.ArrayList;
import java.util.List;

/**
 * How much some wrong outputs say, and so which explanations are worth offering: the more models are tried, the likelier
 * it is that one fits by chance.
 *
 * @param surprises the wrong lines, as {@link OutputTokens#surprises} counts them
 */
record Evidence(Catalogue catalogue, int surprises, int outputs) {
    private static final int SURPRISES_TO_TRUST_NAMED = 2;
    private static final int SURPRISES_TO_TRUST_OPEN = 10;

    /** An open mistake may have one named mistake beside it for each this many. */
    private static final int SURPRISES_A_COMPANION = 5;

    /**
     * Named mistakes come first even in threes, since all their sets together are far fewer than one open mistake's
     * forms. But several of them are no likelier than an open one alone, so if that fits too, it is among those
     * told in full.
     */
    List<Explanation> explain(MistakeSearch search) {
        List<Explanation> named = search.named();
        if (!named.isEmpty() && named.get(0).mistakes().size() == 1) {
            return named;
        }
        List<Explanation> found = new ArrayList<>(named);
        found.addAll(Math.min(named.size(), Findings.TOLD_IN_FULL - 1), search.open(1, 1));
        if (found.isEmpty() && (outputs > 1 || surprises >= SURPRISES_TO_TRUST_OPEN)) {
            found = search.namedInOtherStyles();
        }
        return found.isEmpty() ? search.open(2, largestOpenSet()) : List.copyOf(found);
    }

    /** Whether this explanation rests on so little that it may fit by chance. */
    boolean isThinFor(Explanation explanation) {
        return explanation.isOpen()
                ? surprises < SURPRISES_TO_TRUST_OPEN
                : surprises < SURPRISES_TO_TRUST_NAMED && outputs == 1;
    }

    /** Whether some sets were left out because a fit would have meant nothing. */
    boolean leavesSetsOut() {
        return largestOpenSet() < catalogue.mostAtOnce()
                && catalogue.mistakes().stream().anyMatch(Mistake::isOpen);
    }

    private int largestOpenSet() {
        return Math.min(catalogue.mostAtOnce(), 1 + surprises / SURPRISES_A_COMPANION);
    }
}
