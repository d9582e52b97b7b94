package dicelab.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;

/**
 * Codes and keys. A projector's pass is the hash of the teacher's key, and the store holds the hash of the pass: so the
 * store gives away neither, and a browser that was left at the projector does not give away the key.
 */
@Internal
public final class Secrets {
    public static final int CODE_LENGTH = 6;

    /** Without 0, 1, I, L, O and U, which are misread from a projector. */
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int SEAT_LENGTH = 16;
    private static final int KEY_BYTES = 20;
    private static final int ID_BYTES = 16;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** A code or a seat as it is stored, however it was typed. */
    public static String spelled(String typed) {
        return typed.toUpperCase(Locale.ROOT).replaceAll("[\\s-]", "");
    }

    public static String passOf(String key) {
        return hash(key);
    }

    static boolean isCode(String text) {
        return text.length() == CODE_LENGTH && text.chars().allMatch(c -> ALPHABET.indexOf(c) >= 0);
    }

    static String newCode() {
        return letters(CODE_LENGTH);
    }

    /** Short enough to type on a second device. */
    static String newSeat() {
        return letters(SEAT_LENGTH);
    }

    static String newKey() {
        return hex(KEY_BYTES);
    }

    static String newId() {
        return hex(ID_BYTES);
    }

    /** What is hashed is random and long, so it needs neither salt nor stretching. */
    static String hash(String secret) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static String hex(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private static String letters(int count) {
        StringBuilder letters = new StringBuilder();
        RANDOM.ints(count, 0, ALPHABET.length()).forEach(index -> letters.append(ALPHABET.charAt(index)));
        return letters.toString();
    }
}
