package dicelab.cli;

import picocli.CommandLine.Command;

/** The export command. */
@Command(name = "export")
final class ExportCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UnsupportedOperationException();
    }
}
