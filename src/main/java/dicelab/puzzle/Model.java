package dicelab.puzzle;

import dicelab.Internal;
import java.util.Arrays;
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
        return Arrays.stream(output(input)).mapToObj(Integer::toString).toList();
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
}
