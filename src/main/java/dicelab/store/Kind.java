package dicelab.store;

import dicelab.Internal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a link leads to. Each kind has its own IDs. */
public enum Kind {
    INPUT,
    DIAGNOSIS,
    @Internal
    SET;

    /** Its name in the database and in an export. */
    String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<Kind> of(String code) {
        return Arrays.stream(values()).filter(kind -> kind.code().equals(code)).findFirst();
    }
}
