package dicelab.diagnosis;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a program did. */
public enum Verdict {
    CORRECT,
    WRONG,
    CRASH,
    TIMEOUT;

    /** The word for it in JSON and in message keys. */
    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
