package dicelab.cli;

import dicelab.text.Message;

/** Ends a command with one line on standard error and an exit status. */
final class Failure extends Exception {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient Message message;

    Failure(int status, Message message) {
        super(message.key(), null, false, false);
        this.status = status;
        this.message = message;
    }

    int status() {
        return status;
    }

    Message message() {
        return message;
    }
}
