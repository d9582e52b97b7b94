package dicelab.puzzle;

import java.util.List;
import java.util.stream.Stream;

/** The mistakes that people make in one puzzle. */
public interface Catalogue {

    /** Every known mistake, in the order in which they are added to a model. An open one comes last. */
    List<Mistake> mistakes();

    /** The model with no mistake in it. */
    Model faultless();

    /** Right programs that are written another way, so that a mistake in them may print something else. */
    List<Model> otherStyles();

    /** The most mistakes that one explanation may name. */
    int mostAtOnce();

    /** At most three small inputs whose outputs tell the mistakes apart. */
    List<Input> checkup();

    /** Inputs among which to look for a mistake's example, smallest first, and always in the same order. */
    Stream<Input> smallInputs();
}
