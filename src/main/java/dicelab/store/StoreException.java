package dicelab.store;

import dicelab.text.Language;
import dicelab.text.Message;

/** The store cannot do what was asked. The message is one line, and holds no password. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What went wrong, as far as a caller cares. */
    public enum Reason {
        /** The size limit is reached, or the disk is full. Reading still works. */
        FULL,
        /** The database does not answer now, and may later. */
        DOWN,
        /** Waiting will not help: it is wrongly set up, not writable, damaged, or made by a newer version. */
        UNUSABLE
    }

    private final Reason reason;
    private final transient Message message;

    StoreException(Reason reason, Message message) {
        super(message.in(Language.EN));
        this.reason = reason;
        this.message = message;
    }

    static StoreException unusable(String key, Object... arguments) {
        return new StoreException(Reason.UNUSABLE, Message.of(key, arguments));
    }

    public Reason reason() {
        return reason;
    }

    /** For whoever runs the server, not for its visitors: it may name a path or a host. */
    public Message message() {
        return message;
    }
}
