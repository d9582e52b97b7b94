package dicelab.store;

import dicelab.text.Message;

/** A file is not a whole export that this version can read. Its message names the line. */
public final class BadBackup extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Message message;

    BadBackup(Message message) {
        super(message.key());
        this.message = message;
    }

    public Message message() {
        return message;
    }
}
