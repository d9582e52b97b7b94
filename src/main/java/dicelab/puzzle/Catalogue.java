package dicelab.puzzle;

import java.util.List;

/** The mistakes that people make in one puzzle. */
public interface Catalogue {

    /** Every known mistake. {@link Mistake#outputs} runs each of its forms on an input. */
    List<Mistake> mistakes();

    /** At most three small inputs whose outputs tell the mistakes apart. */
    List<Input> checkup();
}
