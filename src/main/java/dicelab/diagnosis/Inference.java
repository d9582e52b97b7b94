package dicelab.diagnosis;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sets of mistakes that reproduce all of some printouts, and whether chance is ruled out. */
final class Inference {
    /** The evidence that must be left over once the explanation is paid for: odds of 256 to 1 against chance. */
    private static final double BITS_TO_CONFIRM = 8;

    /** The same for each mistake in it, given the others. */
    private static final double BITS_TO_CONFIRM_EACH = 6;

    /** With this much left over, as from many runs, totals owe no further input. */
    private static final double BITS_BEYOND_DOUBT = 24;

    /** It takes all the rounds to confirm each of more mistakes than this, so none is left for owed inputs. */
    private static final int MOST_MISTAKES_TO_CHECK = 2;

    /** The least that one more wrong total says. */
    private static final double BITS_OF_A_SHORT_INPUT = 2;

    /** A long output is quick to refute a model only if it also says more. */
    private static final int STEPS_OF_A_SHORT_INPUT = 50;

    private static final int MOST_RIVALS = 16;

    private final Puzzle puzzle;
    private final List<Printout> printouts;
    private final boolean wrong;
    private final List<Fit> fits;
    private final boolean cutShort;

    Inference(Puzzle puzzle, List<Printout> runs, long work) {
        this.puzzle = puzzle;
        Catalogue catalogue = puzzle.catalogue();
        IdentityHashMap<Printout, Double> bits = new IdentityHashMap<>();
        runs.forEach(run -> bits.put(run, Evidence.against(catalogue.faultless().tokens(run.input()), run)));
        List<Printout> ordered = new ArrayList<>(runs);
        ordered.sort(Comparator.comparingDouble(
                run -> -bits.getOrDefault(run, 0.0) / (run.input().steps() + STEPS_OF_A_SHORT_INPUT)));
        // A second run of one input, or of its running total, must fit too, but is no more evidence.
        printouts = ordered.size() < 2
                ? ordered
                : distinct(ordered, run -> FirstWrongStep.start(TrialInputs.features(puzzle), run.input()));
        wrong = bits.values().stream().anyMatch(each -> each > 0);
        if (wrong) {
            MistakeSearch search =
                    new MistakeSearch(catalogue, ordered, Evidence.against(catalogue.faultless(), printouts), work);
            fits = distinct(search.fits(), fit -> List.of(fit.ids(), fit.model().fittedBits() > 0));
            cutShort = search.wasCutShort();
        } else {
            fits = List.of();
            cutShort = false;
        }
    }

    boolean hasWrongOutput() {
        return wrong;
    }

    boolean wasCutShort() {
        return cutShort;
    }

    /** The smallest sets of named mistakes. If it takes several, an open one that fits alone is told beside them. */
    List<Fit> smallest() {
        List<Fit> named = smallest(false);
        List<Fit> open = smallest(true);
        if (named.isEmpty() || (!open.isEmpty() && open.get(0).size() > 1)) {
            return named.isEmpty() ? open : named;
        }
        List<Fit> smallest = new ArrayList<>(named);
        if (named.get(0).size() > 1) {
            smallest.addAll(Math.min(named.size(), Findings.TOLD_IN_FULL - 1), open);
        }
        return smallest;
    }

    /** Whether the outputs say far more than it took to choose the first explanation, and it has no real rival. */
    boolean isConfirmed() {
        if (fits.isEmpty()) {
            return false;
        }
        Fit best = smallest().get(0);
        return lacksAtMost(best, 0) && rivals(best).allMatch(rival -> Probes.areAlike(puzzle, best.model(), rival));
    }

    /** Whether the first explanation rests on a few totals, and lacks no more than its {@link OwedInputs} would say. */
    boolean isDueForChecks() {
        if (fits.isEmpty() || !printouts.stream().allMatch(Inference::isTotal)) {
            return false;
        }
        Fit best = smallest().get(0);
        return best.size() <= MOST_MISTAKES_TO_CHECK
                && spareBits(best) < BITS_BEYOND_DOUBT
                && lacksAtMost(best, OwedInputs.SHORT_ONES * BITS_OF_A_SHORT_INPUT);
    }

    /** A few lone numbers are easily hit by chance, unless they say clearly more than it took to choose the guess. */
    boolean isWeakGuess() {
        return !fits.isEmpty()
                && printouts.stream().allMatch(each -> each.lines() <= 1)
                && spareBits(smallest().get(0)) < BITS_TO_CONFIRM / 2;
    }

    /** What running this input would teach: how many rivals it parts, and how well it shows each blamed mistake. */
    Function<Input, Double> worthOfAnInput() {
        Fit best = smallest().get(0);
        List<Model> rivals = rivals(best).limit(MOST_RIVALS).toList();
        List<Model> mended = best.choices().stream().map(best::without).toList();
        // The mistake that is furthest from being confirmed counts most.
        double[] weights = best.choices().stream()
                .mapToDouble(choice -> 1 + Math.max(0, shortfall(best, choice)) / 2)
                .toArray();
        return input -> {
            if (best.model().crashesOn(input)) {
                return 0.0;
            }
            Printout foretold = Probes.printout(best.model(), input);
            Set<List<String>> outputs = new HashSet<>(Set.of(best.model().tokens(input)));
            rivals.forEach(rival -> outputs.add(rival.tokens(input)));
            double shown = IntStream.range(0, weights.length)
                    .mapToDouble(i -> weights[i]
                            * Math.sqrt(Evidence.against(mended.get(i).tokens(input), foretold)))
                    .sum();
            return outputs.size() - 1 + shown;
        };
    }

    private static boolean isTotal(Printout printout) {
        return printout.lines() == 1 && !printout.input().asksForVerdicts();
    }

    /** The evidence that is left once it is paid for. */
    private double spareBits(Fit fit) {
        return Evidence.against(puzzle.catalogue().faultless(), printouts) - fit.bits();
    }

    /** Whether so many more bits would confirm it, and each of its mistakes. */
    private boolean lacksAtMost(Fit fit, double bits) {
        return spareBits(fit) + bits >= BITS_TO_CONFIRM
                && (fit.size() == 1 || fit.choices().stream().allMatch(choice -> shortfall(fit, choice) <= bits));
    }

    /** How many more bits it would take to confirm this one of its mistakes. */
    private double shortfall(Fit fit, Fit.Choice choice) {
        return fit.bitsOf(choice) + BITS_TO_CONFIRM_EACH - Evidence.against(fit.without(choice), printouts);
    }

    /** The other programs that fit, but for those that only add to its mistakes, unless they spare it a style. */
    private Stream<Model> rivals(Fit best) {
        return fits.stream()
                .filter(fit -> !fit.ids().containsAll(best.ids()) || (best.hasStyle() && !fit.hasStyle()))
                .map(Fit::model);
    }

    private List<Fit> smallest(boolean open) {
        List<Fit> kind = fits.stream()
                .filter(fit -> fit.model().fittedBits() > 0 == open)
                .toList();
        return kind.stream().filter(fit -> fit.size() == kind.get(0).size()).toList();
    }

    private static <T> List<T> distinct(List<T> all, Function<T, Object> key) {
        Set<Object> seen = new HashSet<>();
        return all.stream().filter(each -> seen.add(key.apply(each))).toList();
    }
}
