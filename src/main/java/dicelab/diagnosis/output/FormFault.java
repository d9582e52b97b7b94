package dicelab.diagnosis.output;

import dicelab.Internal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Something wrong with how an output is written, whatever its answer is. */
@Internal
public enum FormFault {
    RECURSION_TOO_DEEP(
            "StackOverflow",
            "RecursionError",
            "maximum recursion depth",
            "Maximum call stack",
            "stack overflow",
            "Stack overflow",
            "stack level too deep"),
    INDEX_OUT_OF_RANGE("IndexOutOf", "IndexError", "out_of_range", "ndex out of range", "index out of bounds"),
    STACK_TRACE(
            "Traceback (most recent call last)",
            "Exception in thread",
            "nhandled exception",
            "java.lang.",
            "java.util.NoSuchElement",
            "Segmentation fault",
            "core dumped",
            "terminate called",
            "panicked at",
            "panic: ",
            "Floating point exception",
            "AddressSanitizer",
            "Exception: ",
            "Error: "),
    /** Words, or lines of numbers, around or between the lines of the answer. */
    DEBUG_OUTPUT,
    NO_ANSWER,
    RUN_TOGETHER,
    CUT_SHORT;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> signs;

    FormFault(String... signs) {
        this.signs = List.of(signs);
    }

    /** The most telling kind of crash that the text shows signs of. */
    static Optional<FormFault> crashIn(String text) {
        for (FormFault fault : values()) {
            if (fault.signIn(text) >= 0) {
                return Optional.of(fault);
            }
        }
        return Optional.empty();
    }

    /** Where the text shows a sign of this crash, or -1. */
    int signIn(String text) {
        return signs.stream()
                .mapToInt(text::indexOf)
                .filter(at -> at >= 0)
                .findFirst()
                .orElse(-1);
    }

    public boolean isCrash() {
        return !signs.isEmpty();
    }

    /** The word for it in JSON and in message keys. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
