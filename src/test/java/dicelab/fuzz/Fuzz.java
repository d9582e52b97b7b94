package dicelab.fuzz;

import java.util.Locale;

/** What Jazzer calls. The property {@code fuzz} names the parser; see docs/fuzzing.md. */
public final class Fuzz {
    private static final Parser PARSER =
            Parser.valueOf(System.getProperty("fuzz").toUpperCase(Locale.ROOT));

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws Exception {
        PARSER.accepts(bytes);
    }
}
