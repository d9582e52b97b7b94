package dicelab.cli.program;

import dicelab.Internal;
import dicelab.text.Message;
import java.io.File;
import java.io.IOException;

/** The program cannot be tested at all: a tool is missing, it does not compile, or the command does not start. */
@Internal
public final class CannotRun extends IOException {
    private static final long serialVersionUID = 1L;

    private final transient Message reason;

    CannotRun(String key, Object... arguments) {
        super(key);
        reason = Message.of("cli.program." + key, arguments);
    }

    public Message reason() {
        return reason;
    }

    /** Names the likeliest cause, which the system's own words seldom do. */
    static CannotRun notStarted(String name, IOException cause, Platform platform) {
        return new CannotRun("start." + whyNot(name, platform), name, String.valueOf(cause.getMessage()));
    }

    private static String whyNot(String name, Platform platform) {
        File file = new File(name);
        if (!file.isFile()) {
            if (name.contains(" ")) {
                return "quoted";
            }
            return platform.windows() && name.equals("python3") ? "store-stub" : "missing";
        }
        if (platform.windows() || !file.canExecute()) {
            return "not-executable";
        }
        return file.getParent() == null ? "not-on-path" : "refused";
    }
}
