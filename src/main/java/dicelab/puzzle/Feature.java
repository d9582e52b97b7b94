package dicelab.puzzle;

import dicelab.Internal;

/** What a puzzle may offer beyond its format, its solver and its steps. Tabs, routes and commands follow from these. */
@Internal
public enum Feature {
    /** {@link Puzzle#catalogue()}: the mistake pages, the check-up, and explanations in a diagnosis. */
    MISTAKES,
    /** {@link Puzzle#generator()}: {@code generate}, {@code test} and the test pack. */
    GENERATOR,
    /** {@link Puzzle#lesson}. */
    LESSON,
    /** {@link Puzzle#worksheet}. */
    WORKSHEET,
    /** {@link Trace#question}. */
    PRACTICE,
    /** {@link Solution#extended}. */
    WHAT_IF,
    /** {@link Trace#code}: its {@link Listing}s beside the picture. */
    CODE;

    /** What the method of a feature throws in a puzzle that does not declare it. */
    UnsupportedOperationException notOffered() {
        return new UnsupportedOperationException("This puzzle does not offer " + this);
    }
}
