package dicelab.diagnosis;

import dicelab.diagnosis.Blame.Partial;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Isolation;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds known mistakes in a program that has an unknown one too, where the unknown one has not shown: in a run up to
 * its first wrong line, and in the parts of runs that leave some rule out of play.
 */
final class PartialSearch {
    private static final int MOST_STEPS_OF_A_RUN = 200;
    private static final int MOST_STEPS = 3_000;
    private static final double BITS_TO_CONFIRM = 16;
    private static final int HITS_FOR_A_MISS = 2;

    /** Many bugs print the same lone number, such as the highest there is, so a mistake must foretell nearly all. */
    private static final int LONE_HITS_FOR_A_MISS = 6;

    private static final int HITS_FOR_A_REFUTATION = 12;

    /** Another mistake that foretells this share of the same runs is as good a reason for them. */
    private static final double SHARE_OF_A_RIVAL = 0.8;

    private final Puzzle puzzle;
    private final Catalogue catalogue;
    private final List<Printout> printouts;
    /** The places of the shortest printouts, as many as can be run with every mistake. */
    private final List<Integer> sample = new ArrayList<>();

    /**
     * How a program fared in the runs in which it is the first to part from a simpler one.
     *
     * @param hits the runs whose first wrong line it foretold
     * @param misses how many had another wrong line there
     * @param refutations how many had the simpler one's line there
     * @param otherBug whether some run is wrong where this program changes nothing
     */
    private record Tally(Fit fit, List<Integer> hits, double bits, int misses, int refutations, boolean otherBug) {
        /** Only another bug can cancel a mistake. Without one, the program has a bug that merely resembles it. */
        boolean isUnrefuted() {
            return refutations * HITS_FOR_A_REFUTATION <= (otherBug ? hits.size() : 0);
        }

        boolean holds(double cost, int hitsForAMiss) {
            return isUnrefuted() && misses * hitsForAMiss <= hits.size() && bits >= cost + BITS_TO_CONFIRM;
        }
    }

    /** A simpler program's tokens for a run, and how many of them the run has before it differs. */
    private record Baseline(int run, List<String> tokens, int agreement) {}

    PartialSearch(Puzzle puzzle, List<Printout> printouts) {
        this.puzzle = puzzle;
        this.printouts = printouts;
        catalogue = puzzle.catalogue();
        int steps = 0;
        for (int run : IntStream.range(0, printouts.size())
                .boxed()
                .sorted(Comparator.comparingInt(this::steps))
                .toList()) {
            steps += steps(run);
            if (steps(run) <= MOST_STEPS_OF_A_RUN && steps <= MOST_STEPS) {
                sample.add(run);
            }
        }
    }

    /** Each isolation's search may do this much work. */
    List<Partial> find(long work) {
        List<Fit> found = new ArrayList<>(byFirstWrongLines());
        for (Isolation isolation : catalogue.isolations()) {
            List<Printout> parts = printouts.stream()
                    .flatMap(printout -> isolation.within(printout).stream())
                    .toList();
            Inference inference = new Inference(puzzle, parts, work);
            if (inference.isConfirmed()) {
                Fit fit = inference.smallest().get(0);
                if (found.stream().noneMatch(known -> known.ids().containsAll(fit.ids()))) {
                    found.removeIf(known -> fit.ids().containsAll(known.ids()));
                    found.add(fit);
                }
                break;
            }
        }
        List<Baseline> right = baselines(catalogue.faultless());
        return found.stream()
                .filter(fit -> !isConstant(fit.model()))
                .map(fit -> tally(fit, right))
                .filter(tally -> tally.bits() > 0 && tally.isUnrefuted())
                .map(this::partial)
                .toList();
    }

    /** To print one value whatever happens is true of a whole program or not at all. */
    private boolean isConstant(Model model) {
        return sample.stream()
                        .flatMap(run -> model.tokens(printouts.get(run).input()).stream())
                        .distinct()
                        .limit(2)
                        .count()
                < 2;
    }

    /** Adds one mistake at a time, for as long as one stands out. Mistakes that behave alike end it, side by side. */
    private List<Fit> byFirstWrongLines() {
        Choices choices = new Choices(catalogue);
        boolean lone = printouts.stream().allMatch(printout -> printout.lines() <= 1);
        int hitsForAMiss = lone ? LONE_HITS_FOR_A_MISS : HITS_FOR_A_MISS;
        List<Fit> found = List.of();
        Fit known = Fit.of(catalogue.faultless(), 0);
        while (known.size() < catalogue.mostAtOnce() && found.size() < 2) {
            List<Baseline> baselines = baselines(known.model());
            double paid = known.bits();
            List<Tally> tallies = choices.next(known).stream()
                    .map(fit -> tally(fit, baselines))
                    .toList();
            Optional<Tally> best = tallies.stream()
                    .filter(tally -> tally.holds(tally.fit().bits() - paid, hitsForAMiss))
                    .max(Comparator.comparingDouble(
                            tally -> tally.bits() - tally.fit().bits()));
            List<Fit> alike = best.map(tally -> withItsLikes(tally, tallies)).orElse(List.of());
            if (alike.isEmpty()) {
                break;
            }
            found = alike;
            known = alike.get(0);
        }
        return !lone || failsOnlyAtOtherSizes(known.model()) ? found : List.of();
    }

    /**
     * A bug can print the same lone number as a known mistake on nearly every input. It takes a second bug that keeps to
     * the least size, or spoils most runs past some size, to make the exceptions anything but a refutation.
     */
    private boolean failsOnlyAtOtherSizes(Model model) {
        List<Boolean> fromFirstMiss = sample.stream()
                .map(printouts::get)
                .filter(printout -> printout.input().size() > 1)
                .sorted(Comparator.comparingInt(printout -> printout.input().size()))
                .map(printout -> printout.consistsOf(model.tokens(printout.input())))
                .dropWhile(reproduced -> reproduced)
                .toList();
        return 2 * Collections.frequency(fromFirstMiss, true) <= fromFirstMiss.size();
    }

    /** Empty if a mistake that behaves otherwise accounts for much the same runs. */
    private List<Fit> withItsLikes(Tally best, List<Tally> tallies) {
        List<Fit> alike = new ArrayList<>(List.of(best.fit()));
        for (Tally other : tallies) {
            long shared = other.hits().stream().filter(best.hits()::contains).count();
            if (shared >= SHARE_OF_A_RIVAL * best.hits().size()
                    && other.bits() >= SHARE_OF_A_RIVAL * best.bits()
                    && other.isUnrefuted()
                    && alike.stream()
                            .noneMatch(fit -> fit.ids().equals(other.fit().ids()))) {
                if (!Probes.areAlike(puzzle, best.fit().model(), other.fit().model())) {
                    return List.of();
                }
                alike.add(other.fit());
            }
        }
        return alike;
    }

    private Tally tally(Fit fit, List<Baseline> baselines) {
        List<Integer> hits = new ArrayList<>();
        double bits = 0;
        double commonBits = 0;
        int misses = 0;
        int refutations = 0;
        int idle = 0;
        int idleButWrong = 0;
        for (int i = 0; i < baselines.size() && refutations * HITS_FOR_A_REFUTATION <= baselines.size(); i++) {
            Baseline baseline = baselines.get(i);
            Printout printout = printouts.get(baseline.run());
            if (fit.model().crashesOn(printout.input())) {
                refutations++;
                continue;
            }
            List<String> tokens = fit.model().tokens(printout.input());
            int agreement = agreement(tokens, printout);
            if (agreement > baseline.agreement()) {
                hits.add(baseline.run());
                // A few lines can agree because both are 0, or are shifted alike. Only a whole run is evidence.
                double more = agreement > printout.lines() ? Evidence.against(baseline.tokens(), printout) : 0;
                boolean common =
                        tokens.size() <= 1 || line(tokens, baseline.agreement()).equals("0");
                commonBits += common ? more : 0;
                bits += common ? 0 : more;
            } else if (agreement < baseline.agreement()) {
                refutations++;
            } else if (!line(tokens, agreement).equals(line(baseline.tokens(), agreement))) {
                misses++;
            } else {
                idle++;
                idleButWrong += agreement <= tokens.size() ? 1 : 0;
            }
        }
        bits += Math.min(commonBits, contrast(hits.size(), misses + refutations, (idleButWrong + 1.0) / (idle + 2)));
        return new Tally(fit, hits, bits, misses, refutations, idleButWrong > 0);
    }

    /**
     * An unknown bug often prints a 0, or a lone number that is off by as much as a known one. Such hits say only as
     * much as they are commoner than wrong answers are where the known one changes nothing.
     */
    private static double contrast(int hits, int others, double chance) {
        double rate = (hits + 1.0) / (hits + others + 2);
        return rate <= chance
                ? 0
                : hits * Evidence.log2(rate / chance) + others * Evidence.log2((1 - rate) / (1 - chance));
    }

    /** With the runs that it reproduces whole. */
    private Partial partial(Tally tally) {
        Model model = tally.fit().model();
        List<Integer> whole = tally.hits().stream()
                .filter(run -> printouts
                        .get(run)
                        .consistsOf(model.tokens(printouts.get(run).input())))
                .toList();
        return new Partial(
                tally.fit().explanation(catalogue.mistakes()),
                whole.stream().sorted().toList());
    }

    private List<Baseline> baselines(Model model) {
        return sample.stream()
                .map(run -> {
                    List<String> tokens = model.tokens(printouts.get(run).input());
                    return new Baseline(run, tokens, agreement(tokens, printouts.get(run)));
                })
                .toList();
    }

    /** Ending in the right place counts as one more line. */
    private static int agreement(List<String> tokens, Printout printout) {
        int lines = Evidence.agreement(tokens, printout);
        return lines == tokens.size() && lines == printout.lines() ? lines + 1 : lines;
    }

    private static String line(List<String> tokens, int line) {
        return line < tokens.size() ? tokens.get(line) : "";
    }

    private int steps(int run) {
        return printouts.get(run).input().steps();
    }
}
