package dicelab.cli;

import picocli.CommandLine.Command;

/** The check command. */
@Command(name = "check")
final class CheckCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UnsupportedOperationException();
    }
}
