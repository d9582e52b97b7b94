package dicelab.puzzle;

import dicelab.Internal;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A stand-in for a person's program, with any number of mistakes in it. It shares no rule with the right solver. */
public interface Model {

    /** The numbers that it prints. */
    int[] output(Input input);

    /** What it prints, token by token. A model that prints words or long numbers is a {@link TokenModel}. */
    @Internal
    default List<String> tokens(Input input) {
        int[] numbers = output(input);
        // Spelled when asked for: there can be a million.
        return new AbstractList<>() {
            @Override
            public String get(int line) {
                return Integer.toString(numbers[line]);
            }

            @Override
            public int size() {
                return numbers.length;
            }
        };
    }

    /**
     * This model, if it prints exactly these numbers. A model with an open mistake returns the form of itself that
     * does. Empty too if the limit is reached first.
     */
    Optional<Model> fit(List<Printout> printouts, WorkLimit limit);

    /** The step that prints this line, counted from 0. Empty if there is no such line, or no one step prints it. */
    OptionalInt stepOf(Input input, int line);

    /** Where its state first differs from a right program's, on an input that it gets wrong. */
    Slip slip(Input input);

    /** The form that its open mistake takes, if it has one. */
    default Optional<Exhibit> openForm() {
        return Optional.empty();
    }

    /** How many bits of it {@link #fit} chose to suit the output, and so how much of a fit may be chance. */
    @Internal
    default double fittedBits() {
        return 0;
    }

    /** This model, with its open mistake in the form that was found for another. */
    @Internal
    default Model withOpenFormOf(Model fitted) {
        return this;
    }

    /** Whether it stops on this input with an index out of range. Its output is then the lines before that. */
    @Internal
    default boolean crashesOn(Input input) {
        return false;
    }

    /** This program beside a right one. Linear in the input. A model that can show its own state at each step overrides it. */
    @Internal
    default SideBySide beside(Model faultless, Solution solution) {
        return new OutputsSideBySide(this, faultless, solution);
    }
}
