package dicelab.input;

/** How one kind of input is written: a header, then the parts that it announces. */
public interface Grammar<T> {

    /** How many numbers the header has. */
    int headerWidth();

    /** Reads the header and every part. */
    T read(Numbers numbers) throws Refusal;

    /**
     * Whether so many numbers, left unlabelled after an input, could be its output or the start of it. This must be
     * false for anything that could be more of the input.
     */
    boolean couldBeOutput(T input, int first, int count);
}
