package dicelab.diagnosis.output;

import dicelab.Internal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Why a program crashed, as Python, the JVM, Node, C, C++ and the shells put it. The first that fits is the cause. */
@Internal
public enum CrashCause {
    RECURSION_TOO_DEEP("StackOverflow|RecursionError|maximum recursion depth|Maximum call stack"
            + "|[Ss]tack[ -]overflow|stack level too deep|0x[Cc]00000[Ff][Dd]|-1073741571|3221225725"),
    OUT_OF_MEMORY("OutOfMemoryError|MemoryError|bad_alloc|heap out of memory"),
    MISSING_FILE("FileNotFound|NoSuchFileException|ENOENT"),
    MISSING_CLASS("ClassNotFoundException|NoClassDefFoundError|Could not find or load main class"),
    MISSING_MODULE("ModuleNotFoundError|ImportError|Cannot find module"),
    SYNTAX_ERROR("SyntaxError|IndentationError|TabError"),
    INDEX_OUT_OF_RANGE("IndexOutOf|IndexError|out_of_range|ndex out of range|ndex (?:-?\\d+ )?out of bounds"
            + "|buffer-(?:over|under)flow|properties of undefined \\((?:read|sett)ing '-?\\d+'"
            + "|property '-?\\d+' of undefined"),
    NOTHING_TO_READ("EOFError|NoSuchElementException(?:: No line found)?$|ReadAfterEOF"
            + "|NumberFormatException: (?:null|Cannot parse null)"),
    NOT_A_NUMBER("NumberFormatException|InputMismatchException|invalid literal for int|could not convert string"),
    WRONG_COUNT("values to unpack"),
    NOT_FOUND("KeyError|is not in list|x not in list"),
    EMPTY_LIST("empty sequence|iterable argument is empty|is empty\\.|empty array|EmptyStackException"),
    NO_VALUE("NullPointerException|NoneType|(?:of|is) (?:undefined|null)|undefined is not|null pointer"),
    UNKNOWN_NAME("NameError|UnboundLocalError|ReferenceError|AttributeError"),
    WRONG_TYPE("TypeError|ClassCastException"),
    DIVISION_BY_ZERO("ZeroDivisionError|by zero|Floating point exception|SIGFPE|0x[Cc]0000094"),
    BAD_MEMORY_ACCESS("Segmentation fault|segmentation fault|SEGV|Bus error|stack smashing|double free"
            + "|0x[Cc]0000005|-1073741819|3221225477"),
    /** Any other error that the program names. */
    STACK_TRACE("Traceback \\(most recent call last\\)|Exception in thread|nhandled exception|java\\.lang\\."
            + "|core dumped|terminate called|panicked at|panic: |AddressSanitizer|Exception: |Error: |Assertion"),
    /** It ended with a status other than 0, and gave no reason. */
    EXIT_STATUS("(?:exit code|with code|Process returned|return value|종료 코드|코드:)[ =]-?[1-9]");

    private final Pattern signs;

    CrashCause(String signs) {
        this.signs = Pattern.compile(signs, Pattern.MULTILINE);
    }

    static Optional<CrashCause> in(String text) {
        return Arrays.stream(values()).filter(cause -> cause.isIn(text)).findFirst();
    }

    /** By the status that a shell gives for a signal, by Python's for the same, or by Windows' own. */
    static CrashCause ofStatus(int status) {
        return switch (status) {
            case 135, 138, 139, -7, -10, -11, 0xC0000005, 0xC0000374, 0xC0000409 -> BAD_MEMORY_ACCESS;
            case 0xC00000FD -> RECURSION_TOO_DEEP;
            case 136, -8, 0xC0000094 -> DIVISION_BY_ZERO;
            default -> EXIT_STATUS;
        };
    }

    boolean isIn(String text) {
        return signs.matcher(text).find();
    }

    /** Whether its signs mean a crash with no error's name or frame beside them. "It is empty." may be a debug line. */
    boolean standsAlone() {
        return this != NOT_FOUND && this != EMPTY_LIST && this != NO_VALUE;
    }

    /** What it is called where the trace stands in place of an answer. */
    FormFault asFault() {
        return switch (this) {
            case RECURSION_TOO_DEEP -> FormFault.RECURSION_TOO_DEEP;
            case INDEX_OUT_OF_RANGE -> FormFault.INDEX_OUT_OF_RANGE;
            default -> FormFault.STACK_TRACE;
        };
    }

    /** The word for it in JSON and in message keys. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
