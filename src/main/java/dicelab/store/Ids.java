package dicelab.store;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The IDs in links: the digits of a hash in base 30, lowest first. Every link ever shared depends on this spelling. */
public final class Ids {
    /** Without 0, 1, i, l, o and u, which are misread from a projector. */
    private static final String ALPHABET = "23456789abcdefghjkmnpqrstvwxyz";

    private static final BigInteger BASE = BigInteger.valueOf(ALPHABET.length());
    private static final int SHORTEST = 12;
    private static final int LONGEST = 48;
    private static final int GROWTH = 4;
    private static final Pattern LETTERS =
            Pattern.compile("[" + ALPHABET + "]{" + SHORTEST + "," + LONGEST + "}", Pattern.CASE_INSENSITIVE);

    private Ids() {}

    /** The canonical spelling of a well-formed ID, which may be written in either case. */
    public static Optional<String> normalize(String text) {
        return text.length() % GROWTH == 0 && LETTERS.matcher(text).matches()
                ? Optional.of(text.toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    /** The IDs that content with this hash may have, shortest first. It gets the first that no other content holds. */
    static List<String> candidates(String hash) {
        List<String> candidates = new ArrayList<>();
        StringBuilder id = new StringBuilder();
        BigInteger rest = new BigInteger(hash, 16);
        while (id.length() < LONGEST) {
            BigInteger[] quotientAndDigit = rest.divideAndRemainder(BASE);
            rest = quotientAndDigit[0];
            id.append(ALPHABET.charAt(quotientAndDigit[1].intValue()));
            if (id.length() >= SHORTEST && id.length() % GROWTH == 0) {
                candidates.add(id.toString());
            }
        }
        return candidates;
    }
}
