package dicelab.cli;

import dicelab.text.Message;
import java.io.File;
import java.io.IOException;

/** The user's command could not be started. */
final class CannotStart extends IOException {
    private static final long serialVersionUID = 1L;

    private final String name;

    CannotStart(String name, IOException cause) {
        super(cause.getMessage(), cause);
        this.name = name;
    }

    /** Names the likeliest cause, which the system's own words seldom do. */
    Failure failure() {
        return new Failure(Exit.BAD_INPUT, Message.of("cli.test.start." + cause(), name, String.valueOf(getMessage())));
    }

    private String cause() {
        File file = new File(name);
        if (!file.isFile()) {
            return name.contains(" ") ? "quoted" : "missing";
        }
        if (!file.canExecute()) {
            return "not-executable";
        }
        return file.getParent() == null ? "not-on-path" : "refused";
    }
}
