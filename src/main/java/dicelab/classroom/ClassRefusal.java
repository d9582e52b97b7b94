package dicelab.classroom;

import dicelab.Internal;
import dicelab.text.Message;

/** Why something cannot be done in a class. Its words are {@code classroom.refusal.KEY}, and the same with {@code .title}. */
@Internal
public final class ClassRefusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Reason reason;
    private final transient Message message;

    /** What a caller needs to know of it. */
    public enum Reason {
        /** There is no such class, or pupil. */
        UNKNOWN,
        /** Not for this person. */
        FORBIDDEN,
        /** Not as the class now stands. */
        CONFLICT,
        /** A text that is missing or too long. */
        INVALID,
        TOO_OFTEN
    }

    public ClassRefusal(Reason reason, String key, Object... arguments) {
        super(key, null, false, false);
        this.reason = reason;
        this.message = Message.of("classroom.refusal." + key, arguments);
    }

    public static ClassRefusal noClass() {
        return new ClassRefusal(Reason.UNKNOWN, "no-class");
    }

    public static ClassRefusal noSeat() {
        return new ClassRefusal(Reason.FORBIDDEN, "no-seat");
    }

    public Reason reason() {
        return reason;
    }

    public Message message() {
        return message;
    }
}
