package dicelab.cli;

import picocli.CommandLine.Command;

/** The pack command. */
@Command(name = "pack")
final class PackCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UnsupportedOperationException();
    }
}
