package dicelab.input;

import dicelab.Internal;
import dicelab.text.Message;
import java.util.Optional;

/** How one kind of input is written: a header, if it has one, and then its parts. */
public interface Grammar<T> {

    /** How many numbers the first line has: the header, or in an input without one, the first record. */
    int headerWidth();

    /**
     * The first line in a few words, such as "N M (name of the puzzle)", if every paste that names no puzzle is
     * to be tried as this kind first. Only a kind that no other's input resembles, even when cut short, should give one.
     */
    @Internal
    default Optional<Message> recognisedBy() {
        return Optional.empty();
    }

    /** Whether this input could not be one of a kind that is tried first, cut short or mistyped. If it could, the user is asked. */
    @Internal
    default boolean isUnmistakable(T input) {
        return recognisedBy().isPresent();
    }

    /** Whether no record of the last part holds a value twice, so that a row which does is no more of the input. */
    @Internal
    default boolean hasDistinctValues() {
        return false;
    }

    /** A paste that is meant for this kind, with any notation of the kind's own turned into numbers. Lines stay in place. */
    @Internal
    default byte[] spelledOut(byte[] utf8) throws Refusal {
        return utf8;
    }

    /** Reads the header and every part. */
    T read(Numbers numbers) throws Refusal;

    /**
     * Whether so many numbers, left unlabelled after an input, could be its output or the start of it. This must be
     * false for anything that could be more of the input.
     */
    boolean couldBeOutput(T input, int first, int count);
}
