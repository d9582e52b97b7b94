package dicelab.diagnosis.output;

import dicelab.Internal;
import java.util.Locale;

/** Something wrong with how an output is written, whatever its answer is. */
@Internal
public enum FormFault {
    RECURSION_TOO_DEEP,
    INDEX_OUT_OF_RANGE,
    STACK_TRACE,
    /** Words, or lines of numbers, around or between the lines of the answer. */
    DEBUG_OUTPUT,
    NO_ANSWER,

    /** A language's word for no value, such as {@code None} or {@code NaN}, beside the numbers or in place of some. */
    EMPTY_VALUE,

    /** Each right number is written as the character with that code. */
    CHARACTER_CODES,
    RUN_TOGETHER,
    CUT_SHORT,
    /** Whole numbers that are written as {@code 29.0}. */
    DECIMAL_POINT,
    /** Words such as {@code YES}, where the right output has no capitals. */
    LETTER_CASE,
    /** Two pastes, each of which is the right output for the other's input. */
    OUTPUTS_SWAPPED;

    public boolean isCrash() {
        return this == RECURSION_TOO_DEEP || this == INDEX_OUT_OF_RANGE || this == STACK_TRACE;
    }

    /** The word for it in JSON and in message keys. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
