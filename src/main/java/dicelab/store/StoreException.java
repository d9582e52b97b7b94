package dicelab.store;

import org.jspecify.annotations.Nullable;

/** The store cannot do what was asked. The message is one line, and holds no password. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What went wrong, as far as a caller cares. */
    public enum Reason {
        /** The size limit is reached, or the disk is full. Reading still works. */
        FULL,
        /** The database does not answer now, and may later. */
        DOWN,
        /** It cannot be opened: not writable, damaged, or made by a newer version. */
        UNUSABLE
    }

    private final Reason reason;

    StoreException(Reason reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
