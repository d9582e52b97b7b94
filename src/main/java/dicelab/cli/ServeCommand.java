package dicelab.cli;

import picocli.CommandLine.Command;

/** The serve command. */
@Command(name = "serve")
final class ServeCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UnsupportedOperationException();
    }
}
