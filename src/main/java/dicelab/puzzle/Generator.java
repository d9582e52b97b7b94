package dicelab.puzzle;

/** Makes valid inputs for one puzzle. */
public interface Generator {

    /** A random input of this many steps. The same seed gives the same input in every release. */
    Input generate(long seed, int steps);
}
