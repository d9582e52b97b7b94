package dicelab.diagnosis;

import dicelab.diagnosis.Fit.Choice;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Matcher;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.WorkLimit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The programs that a catalogue describes, as a tree: each branch makes one more mistake, at a place not yet used. Only
 * the mistakes that could mend a program's first wrong line are added to it, and no set is reached twice.
 */
final class Choices {
    /** What it costs to make and start a program, in steps that could be run in the same time. */
    private static final int COST_OF_A_PROGRAM = 5;

    /**
     * A mistake as the search sees it.
     *
     * @param place the numbers of the mistakes that are made at its place, its own among them
     * @param bits to pick it out, and one of its seen forms
     */
    private record Option(Mistake mistake, BitSet place, double bits) {}

    private final List<Option> options = new ArrayList<>();
    private final double bitsOfAMistake;

    Choices(Catalogue catalogue) {
        bitsOfAMistake = Evidence.log2(Math.max(2, catalogue.mistakes().size()));
        for (List<Mistake> mistakes : catalogue.places()) {
            BitSet place = new BitSet();
            place.set(options.size(), options.size() + mistakes.size());
            for (Mistake mistake : mistakes) {
                double bits = bitsOfAMistake + Evidence.log2(mistake.forms().size());
                options.add(new Option(mistake, place, bits));
            }
        }
    }

    /** The cost of the dearest mistake at every place. No higher bound lets in another program. */
    double mostBits() {
        Map<BitSet, Double> dearest = new LinkedHashMap<>();
        options.forEach(option -> dearest.merge(option.place(), option.bits(), Math::max));
        return dearest.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** A program with this open mistake as well, in a form that is yet to be found. */
    List<Fit> opened(Fit program, Mistake open) {
        return open.addTo(program.model()).stream()
                .limit(1)
                .map(model -> program.with(new Choice(open, Choice.OPEN, bitsOfAMistake), model))
                .toList();
    }

    /** Every program with one mistake more than this one. */
    List<Fit> next(Fit program) {
        List<Fit> next = new ArrayList<>();
        BitSet closed = placesOf(program);
        for (int i = closed.nextClearBit(0); i < options.size(); i = closed.nextClearBit(i + 1)) {
            next.addAll(forms(program, options.get(i)));
        }
        return next;
    }

    /** The programs that fit, of those that grow from this one within these bounds. None grows from one that fits. */
    List<Fit> fitting(Fit root, int mostMistakes, double mostBits, Matcher matcher, WorkLimit limit) {
        Growth growth = new Growth(mostMistakes, mostBits, matcher, limit, new ArrayList<>());
        grow(root, placesOf(root), growth);
        return growth.found();
    }

    private record Growth(int mostMistakes, double mostBits, Matcher matcher, WorkLimit limit, List<Fit> found) {}

    private void grow(Fit program, BitSet closedAbove, Growth growth) {
        if (!growth.limit().allowsMore()) {
            return;
        }
        growth.limit().spend(COST_OF_A_PROGRAM);
        Matcher.Match match = growth.matcher().match(program.model(), growth.limit());
        Model fitted = match.fitted();
        if (fitted != null) {
            // A style that fits with no mistake would fit with any idle one too.
            if (program.size() > 0) {
                growth.found().add(program.as(fitted));
            }
        } else if (program.size() < growth.mostMistakes() && program.bits() + bitsOfAMistake <= growth.mostBits()) {
            BitSet closed = (BitSet) closedAbove.clone();
            for (int i = closed.nextClearBit(0); i < options.size(); i = closed.nextClearBit(i + 1)) {
                Option option = options.get(i);
                if (program.bits() + option.bits() <= growth.mostBits()
                        && match.suspects().test(option.mistake())
                        && !growth.limit().ranOut()) {
                    closed.set(i);
                    BitSet closedBelow = (BitSet) closed.clone();
                    closedBelow.or(option.place());
                    forms(program, option).forEach(larger -> grow(larger, closedBelow, growth));
                }
            }
        }
    }

    private static List<Fit> forms(Fit program, Option option) {
        List<Fit> forms = new ArrayList<>();
        for (Model model : option.mistake().addSeenTo(program.model())) {
            forms.add(program.with(new Choice(option.mistake(), forms.size(), option.bits()), model));
        }
        return forms;
    }

    private BitSet placesOf(Fit program) {
        BitSet used = new BitSet();
        List<String> ids = program.ids();
        options.stream().filter(each -> ids.contains(each.mistake().id())).forEach(each -> used.or(each.place()));
        return used;
    }
}
