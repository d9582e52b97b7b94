package dicelab.cli;

/** The exit statuses. Scripts rely on them. */
final class Exit {
    static final int OK = 0;
    static final int WRONG = 1;
    static final int BAD_INPUT = 2;
    static final int FAILED = 3;

    private Exit() {}
}
