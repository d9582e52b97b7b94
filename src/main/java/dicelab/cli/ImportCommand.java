package dicelab.cli;

import picocli.CommandLine.Command;

/** The import command. */
@Command(name = "import")
final class ImportCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UnsupportedOperationException();
    }
}
