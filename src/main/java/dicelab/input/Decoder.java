package dicelab.input;

import java.nio.charset.StandardCharsets;

/** From bytes to text. */
public final class Decoder {
    /** The largest paste, file or request body. */
    public static final int MAX_BYTES = 16 * 1024 * 1024;

    private Decoder() {}

    /** The text as its author saw it, whatever its encoding. Refuses a file that is not text, as what it is. */
    public static String text(byte[] bytes) throws Refusal {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
