package dicelab.web;

import dicelab.text.Message;

/** Why a request cannot be served. Unless a form catches it, it becomes an error page. */
final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient Message message;

    private Problem(int status, String key, Object... arguments) {
        super(key, null, false, false);
        this.status = status;
        this.message = Message.of("site.error." + key, arguments);
    }

    static Problem malformed() {
        return new Problem(400, "malformed");
    }

    /** A parameter whose value makes no sense. {@code expected} says what would. */
    static Problem badParameter(String name, Object expected) {
        return new Problem(400, "parameter", name, expected);
    }

    static Problem noPage() {
        return new Problem(404, "no-page");
    }

    static Problem noLink() {
        return new Problem(404, "no-link");
    }

    static Problem noStep(int last) {
        return new Problem(404, "no-step", last);
    }

    static Problem wrongMethod() {
        return new Problem(405, "method");
    }

    static Problem tooLarge(int mebibytes) {
        return new Problem(413, "too-large", mebibytes);
    }

    static Problem tooOften() {
        return new Problem(Reply.TOO_OFTEN, "too-often");
    }

    static Problem fault() {
        return new Problem(500, "fault");
    }

    static Problem busy() {
        return new Problem(Reply.UNAVAILABLE, "busy");
    }

    static Problem storeDown() {
        return new Problem(Reply.UNAVAILABLE, "store-down");
    }

    static Problem storeFull() {
        return new Problem(507, "store-full");
    }

    int status() {
        return status;
    }

    Message title() {
        return Message.of(message.key() + ".title");
    }

    /** What happened, and what to do about it. */
    Message message() {
        return message;
    }
}
