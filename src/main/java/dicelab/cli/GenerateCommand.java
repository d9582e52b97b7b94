package dicelab.cli;

import picocli.CommandLine.Command;

/** The generate command. */
@Command(name = "generate")
final class GenerateCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UnsupportedOperationException();
    }
}
