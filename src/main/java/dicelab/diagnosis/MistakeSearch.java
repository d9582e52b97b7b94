package dicelab.diagnosis;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for the sets of mistakes that reproduce some printouts exactly. */
final class MistakeSearch {
    private static final long STEPS_FOR_ANY_SEARCH = 2_500_000;

    /** Enough to try every single mistake on an input of any size. */
    private static final long STEPS_PER_STEP_OF_INPUT = 48;

    private final Catalogue catalogue;
    private final List<Printout> printouts;
    private final WorkLimit limit;

    MistakeSearch(Catalogue catalogue, List<Printout> printouts) {
        this.catalogue = catalogue;
        this.printouts = printouts;
        long steps = printouts.stream().mapToLong(seen -> seen.input().steps()).sum();
        limit = new WorkLimit(STEPS_FOR_ANY_SEARCH + STEPS_PER_STEP_OF_INPUT * steps);
    }

    /** The smallest sets of named mistakes that fit, in a program of the usual style. */
    List<Explanation> named() {
        return smallest(List.of(catalogue.faultless()), false, 1, catalogue.mostAtOnce());
    }

    /** The same in programs of the other styles. A style that fits with no mistake would fit with any idle one too. */
    List<Explanation> namedInOtherStyles() {
        List<Model> styles = catalogue.otherStyles().stream()
                .filter(style -> fit(List.of(style), List.of()).isEmpty())
                .toList();
        return smallest(styles, false, 1, catalogue.mostAtOnce());
    }

    /** The smallest sets that fit, of those with an open mistake and a size in this range. */
    List<Explanation> open(int least, int most) {
        return smallest(List.of(catalogue.faultless()), true, least, most);
    }

    /** The mistakes that fit by themselves, in one form at least. */
    List<Mistake> singles() {
        return catalogue.mistakes().stream()
                .filter(mistake ->
                        fit(List.of(catalogue.faultless()), List.of(mistake)).isPresent())
                .toList();
    }

    boolean wasCutShort() {
        return limit.ranOut();
    }

    private List<Explanation> smallest(List<Model> styles, boolean open, int least, int most) {
        List<Explanation> found = new ArrayList<>();
        for (int size = least; size <= most && found.isEmpty(); size++) {
            for (List<Mistake> set : sets(catalogue.mistakes(), size)) {
                if (set.stream().anyMatch(Mistake::isOpen) == open) {
                    fit(styles, set).ifPresent(model -> found.add(new Explanation(set, model)));
                }
            }
        }
        return List.copyOf(found);
    }

    private Optional<Model> fit(List<Model> styles, List<Mistake> set) {
        List<Model> models = styles;
        for (Mistake mistake : set) {
            models = models.stream()
                    .flatMap(model -> mistake.addTo(model).stream())
                    .toList();
        }
        return models.stream()
                .flatMap(model -> model.fit(printouts, limit).stream())
                .findFirst();
    }

    /** Every choice of so many, each in the order of the list. */
    private static List<List<Mistake>> sets(List<Mistake> from, int size) {
        if (size == 0) {
            return List.of(List.of());
        }
        List<List<Mistake>> sets = new ArrayList<>();
        for (int first = 0; first < from.size(); first++) {
            for (List<Mistake> rest : sets(from.subList(first + 1, from.size()), size - 1)) {
                sets.add(
                        Stream.concat(Stream.of(from.get(first)), rest.stream()).toList());
            }
        }
        return sets;
    }
}
