package dicelab.diagnosis;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Matcher;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Looks for programs that reproduce some printouts exactly, the likeliest first, within a fixed amount of work. */
final class MistakeSearch {
    private static final int ANY_NUMBER = Integer.MAX_VALUE;
    private static final double BITS_OF_A_STYLE = 2;

    /** Each pass takes in about one more mistake. */
    private static final double BITS_OF_A_PASS = 4;

    private static final double FIRST_PASS = 7;

    /** By this pass, three mistakes with a few forms each have been tried. */
    private static final double LAST_SURE_PASS = 19;

    private static final double LAST_PASS = 47;

    /** A program that costs this much more than the outputs say is not worth even a guess. */
    private static final double BITS_OF_A_GUESS = 9;

    /** An open mistake alone may cost this much more again: it is one slip, however long it takes to describe. */
    private static final double BITS_OF_AN_OPEN_GUESS = 5;

    /** A program that fits and costs at most this much more than the best is its rival. */
    private static final double BITS_OF_A_RIVAL = 6;

    /** An open mistake can match almost any few lines, so the outputs must say this much for each mistake beside it. */
    private static final double BITS_OF_A_COMPANION = 7;

    /** One output must say this much for other styles to be tried on it. */
    private static final double BITS_FOR_STYLES = 20;

    private final Catalogue catalogue;
    private final Choices choices;
    private final Matcher matcher;
    private final WorkLimit limit;
    private final List<Fit> styles = new ArrayList<>();
    private final double mostBits;
    private final int largestOpenSet;
    private boolean cutShort;

    /**
     * Sets out to explain printouts of which some are wrong.
     *
     * @param evidence what they say against a right program
     */
    MistakeSearch(Catalogue catalogue, List<Printout> printouts, double evidence, long work) {
        this.catalogue = catalogue;
        choices = new Choices(catalogue);
        largestOpenSet = (int) Math.min(catalogue.mostAtOnce(), 1 + evidence / BITS_OF_A_COMPANION);
        matcher = catalogue.matcher(printouts);
        limit = new WorkLimit(work);
        // Right lines rule programs out too, though they confirm nothing.
        double lines = printouts.stream().mapToDouble(Printout::lines).sum();
        mostBits = sayLittle(printouts) ? FIRST_PASS : evidence + BITS_OF_A_GUESS + Evidence.log2(Math.max(1, lines));
        styles.add(Fit.of(catalogue.faultless(), 0));
        if (printouts.size() > 1 || evidence >= BITS_FOR_STYLES) {
            catalogue.otherStyles().forEach(style -> styles.add(Fit.of(style, BITS_OF_A_STYLE)));
        }
    }

    /** The likeliest programs that fit, and their rivals, simplest first. */
    List<Fit> fits() {
        List<Fit> found = new ArrayList<>(sure(0.7, part -> deepen(FIRST_PASS, LAST_SURE_PASS, part)));
        if (found.isEmpty()) {
            found.addAll(openAlone());
        } else {
            cutShort = false;
            found.addAll(rivals(found));
        }
        if (found.isEmpty()) {
            found.addAll(within(0.3, part -> deepen(LAST_SURE_PASS + BITS_OF_A_PASS, LAST_PASS, part)));
            found.addAll(found.isEmpty() ? List.of() : rivals(found));
        }
        for (int size = 2; size <= largestOpenSet && found.isEmpty(); size++) {
            found.addAll(openAmong(size));
        }
        found.sort(Fit.SIMPLEST);
        return found;
    }

    /** Whether it ran out of work before it had tried the sets that must not be missed. */
    boolean wasCutShort() {
        return cutShort;
    }

    /** One output that ends early may just have been cut, and blank ones say as little. They get the simplest guess. */
    private boolean sayLittle(List<Printout> printouts) {
        Printout first = printouts.get(0);
        return printouts.size() == 1
                ? Evidence.agreement(catalogue.faultless().tokens(first.input()), first) == first.lines()
                : printouts.stream().allMatch(Evidence::isBlank);
    }

    private List<Fit> deepen(double first, double last, WorkLimit part) {
        List<Fit> found = List.of();
        double dearest = Math.min(mostBits, Math.max(FIRST_PASS, choices.mostBits() + BITS_OF_A_STYLE));
        for (double bits = first; bits <= last && bits < dearest + BITS_OF_A_PASS && found.isEmpty(); ) {
            found = named(ANY_NUMBER, bits, part);
            bits += BITS_OF_A_PASS;
        }
        return found;
    }

    private List<Fit> named(int mostMistakes, double bits, WorkLimit part) {
        return styles.stream()
                .flatMap(
                        style -> choices.fitting(style, mostMistakes, Math.min(bits, mostBits), matcher, part).stream())
                .toList();
    }

    /** Several named mistakes are no likelier than an open one alone, whatever its form. */
    private List<Fit> rivals(List<Fit> found) {
        Fit best = found.stream().min(Fit.SIMPLEST).orElseThrow();
        double bits = best.bits() + BITS_OF_A_RIVAL;
        List<Fit> rivals = new ArrayList<>(within(0.5, part -> named(best.size() + 1, bits, part)));
        for (Mistake open : openMistakes()) {
            within(best.size() == 1 ? 0.02 : 0.1, part -> open(open, 1, part)).stream()
                    .filter(fit -> best.size() > 1 || fit.bits() <= bits + BITS_OF_A_RIVAL)
                    .forEach(rivals::add);
        }
        return rivals;
    }

    /** The first open mistake is the commonest, and the only one whose search is sure to end on most inputs. */
    private List<Fit> openAlone() {
        List<Fit> found = new ArrayList<>();
        List<Mistake> open = openMistakes();
        for (int i = 0; i < open.size(); i++) {
            Mistake mistake = open.get(i);
            Function<WorkLimit, List<Fit>> search = part -> open(mistake, 1, part);
            found.addAll(i == 0 ? sure(0.5, search) : within(found.isEmpty() ? 0.35 : 0.05, search));
        }
        return found;
    }

    private List<Fit> openAmong(int size) {
        List<Fit> found = new ArrayList<>();
        for (Mistake open : openMistakes()) {
            found.addAll(within(found.isEmpty() ? 0.4 : 0.1, part -> open(open, size, part)));
        }
        return found;
    }

    /** One companion's search may take only a share of the work, so that a hopeless one does not starve the rest. */
    private List<Fit> open(Mistake mistake, int mostMistakes, WorkLimit part) {
        Matcher sharing = (model, left) -> within(left, 0.15, share -> matcher.match(model, share));
        return choices.opened(styles.get(0), mistake).stream()
                .flatMap(root ->
                        choices
                                .fitting(root, mostMistakes, mostBits, mostMistakes == 1 ? matcher : sharing, part)
                                .stream())
                .filter(fit -> fit.bits() <= mostBits + (fit.size() == 1 ? BITS_OF_AN_OPEN_GUESS : 0))
                .toList();
    }

    private List<Mistake> openMistakes() {
        return catalogue.mistakes().stream().filter(Mistake::isOpen).toList();
    }

    private List<Fit> sure(double share, Function<WorkLimit, List<Fit>> search) {
        return within(share, part -> {
            List<Fit> found = search.apply(part);
            cutShort |= part.ranOut();
            return found;
        });
    }

    private List<Fit> within(double share, Function<WorkLimit, List<Fit>> search) {
        return within(limit, share, search);
    }

    /** Gives a search a share of the work that is left, and takes back what it does not use. */
    private static <T> T within(WorkLimit whole, double share, Function<WorkLimit, T> search) {
        long allowed = (long) (whole.left() * share);
        WorkLimit part = new WorkLimit(allowed);
        T result = search.apply(part);
        whole.spend(allowed - part.left());
        return result;
    }
}
