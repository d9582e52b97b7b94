package dicelab.input;

/**
 * The numbers of one input, handed out in order to a {@link Grammar}, which says what shape each part has. In canonical
 * form the header, each record and each list is one line.
 */
public final class Numbers {
    private final NumberSource source;

    Numbers(NumberSource source) {
        this.source = source;
    }

    /** Reads text in canonical form, and refuses any other. */
    public static <T> T readCanonical(byte[] text, Grammar<T> grammar) throws Refusal {
        return new CanonicalNumbers(text).readAll(grammar);
    }

    /**
     * Starts the header, if the input has one. The message {@code key.width} says what it should hold.
     *
     * @param names the letter by which the puzzle's statement calls each of its numbers
     */
    public void header(String key, String names) throws Refusal {
        source.header(key, names);
    }

    /**
     * Starts a part of equal records. Its messages are {@code key.width}, {@code key.few} and {@code key.many}.
     *
     * @param promise where the input says how many there are; {@link #place()} if the rules fix that
     */
    public void records(String key, Place promise, int records, int width) throws Refusal {
        source.records(key, promise, records, width);
    }

    /** Starts a part of single numbers, which a paste may wrap in any way. {@code key.words} refuses words in its place. */
    public void list(String key, Place promise, int count) throws Refusal {
        source.list(key, promise, count);
    }

    /** How many records of this part the text has room for: an array this long holds all that can be read. */
    public int room() {
        return source.room();
    }

    /** The next number. If it is out of range, the message {@code key} gets the range, then its record's number. */
    public int next(String key, int min, int max) throws Refusal {
        return source.next(key, min, max);
    }

    /** Where the last number stands, or before the first, where the input starts. */
    public Place place() {
        return source.place();
    }
}
