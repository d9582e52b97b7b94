package dicelab.cli;

import picocli.CommandLine.Command;

/** The test command. */
@Command(name = "test")
final class TestCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UnsupportedOperationException();
    }
}
