package dicelab.classroom;

import dicelab.Internal;
import dicelab.classroom.ClassRefusal.Reason;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;

/** How much a class may hold. Lengths are in characters. */
@Internal
public final class ClassLimits {
    public static final int TITLE = 100;
    public static final int NAME = 40;
    public static final int SOURCE = 20_000;
    public static final int PUPILS = 500;
    public static final int QUESTIONS = 200;
    public static final int HAND_INS_A_PUPIL = 50;
    public static final int CLASSES = 10_000;
    public static final Duration USUAL_LIFETIME = Duration.ofDays(365);

    /** Controls, blanks of any width, and the marks that turn the text after them around. */
    private static final Pattern BLANKS =
            Pattern.compile("[\\p{Cc}\\p{Z}\\x{200B}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{3164}\\x{FEFF}]+");

    private ClassLimits() {}

    /**
     * How long a class is kept from the day it is opened: DICELAB_CLASS_DAYS.
     *
     * @throws IllegalArgumentException unless that is a number of days
     */
    public static Duration lifetime(Map<String, String> environment) {
        String days = environment.getOrDefault("DICELAB_CLASS_DAYS", "").strip();
        if (!days.matches("|[1-9][0-9]{0,3}")) {
            throw new IllegalArgumentException("DICELAB_CLASS_DAYS must be a number from 1 to 9999");
        }
        return days.isEmpty() ? USUAL_LIFETIME : Duration.ofDays(Integer.parseInt(days));
    }

    static String title(String typed) {
        return line(typed, "title", TITLE);
    }

    static String name(String typed) {
        return line(typed, "name", NAME);
    }

    /** PostgreSQL can hold no NUL. A browser sends a line's end as two characters, and counts it as one. */
    static String source(String typed) {
        String source = typed.replace("\r\n", "\n").replace('\0', '\uFFFD');
        if (source.codePointCount(0, source.length()) > SOURCE) {
            throw new ClassRefusal(Reason.INVALID, "source", SOURCE);
        }
        return source.isBlank() ? "" : source;
    }

    private static String line(String typed, String key, int most) {
        String line = BLANKS.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        if (line.isEmpty() || line.codePointCount(0, line.length()) > most) {
            throw new ClassRefusal(Reason.INVALID, key, most);
        }
        return line;
    }
}
