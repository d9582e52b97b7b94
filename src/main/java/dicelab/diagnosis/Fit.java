package dicelab.diagnosis;

import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A program that a search has put together: a right one in some style, and the mistakes that were added to it.
 *
 * @param bits what it takes to pick this program out of all that could have been tried, so the evidence that a fit by
 *     chance would use up
 */
record Fit(Model style, double styleBits, List<Choice> choices, Model model, double bits) {
    static final Comparator<Fit> SIMPLEST = Comparator.comparingInt(Fit::size).thenComparingDouble(Fit::bits);

    /** A mistake, and which of its seen forms it takes, or else {@link #OPEN}. */
    record Choice(Mistake mistake, int form, double bits) {
        static final int OPEN = -1;

        Model addTo(Model model) {
            return form == OPEN
                    ? mistake.addTo(model).get(0)
                    : mistake.addSeenTo(model).get(form);
        }
    }

    static Fit of(Model style, double bits) {
        return new Fit(style, bits, List.of(), style, bits);
    }

    /** With one more choice, which has made this model. */
    Fit with(Choice choice, Model made) {
        Choice[] more = choices.toArray(new Choice[size() + 1]);
        more[size()] = choice;
        return new Fit(style, styleBits, List.of(more), made, bits + choice.bits());
    }

    /** Once its open mistake, if any, has been given a form. */
    Fit as(Model fitted) {
        return new Fit(style, styleBits, choices, fitted, bits + fitted.fittedBits());
    }

    /** The same program with one mistake mended. */
    Model without(Choice mended) {
        Model rest = style;
        for (Choice choice : choices) {
            rest = choice.equals(mended) ? rest : choice.addTo(rest);
        }
        return rest.withOpenFormOf(model);
    }

    /** {@link #without}, as a program that can be added to. */
    Fit less(Choice mended) {
        List<Choice> rest =
                choices.stream().filter(choice -> !choice.equals(mended)).toList();
        return new Fit(style, styleBits, rest, without(mended), bits - bitsOf(mended));
    }

    /** Whether it finishes on this input, and mending any one of its mistakes would change the output. */
    boolean showsOn(Input input) {
        List<String> tokens = model.tokens(input);
        return !model.crashesOn(input)
                && choices.stream()
                        .noneMatch(choice -> without(choice).tokens(input).equals(tokens));
    }

    /** The choice that was made last. */
    Choice last() {
        return choices.get(size() - 1);
    }

    double bitsOf(Choice choice) {
        return choice.bits() + (choice.form() == Choice.OPEN ? model.fittedBits() : 0);
    }

    /** Whether it is written in another style than the usual one, which is the only one that costs nothing. */
    boolean hasStyle() {
        return styleBits > 0;
    }

    int size() {
        return choices.size();
    }

    List<String> ids() {
        return mistakes().map(Mistake::id).sorted().toList();
    }

    /** Its mistakes are in the order of this list. */
    Explanation explanation(List<Mistake> catalogue) {
        List<String> ids = ids();
        return new Explanation(
                catalogue.stream().filter(each -> ids.contains(each.id())).toList(), model);
    }

    private Stream<Mistake> mistakes() {
        return choices.stream().map(Choice::mistake);
    }
}
