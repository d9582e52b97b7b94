package dicelab.cli;

import dicelab.input.Refusal;
import dicelab.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The list of commands, and the parsing of a command line into one of them. */
@Command(
        name = "dicelab",
        subcommands = {
            ServeCommand.class,
            SolveCommand.class,
            CheckCommand.class,
            TestCommand.class,
            GenerateCommand.class,
            PackCommand.class,
            ExportCommand.class,
            ImportCommand.class
        })
final class Arguments {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    static int parseAndRun(String[] args, Terminal terminal)
            throws IOException, InterruptedException, Refusal, Failure {
        // An argument that starts with @ may belong to the user's program, so it names no file of arguments.
        CommandLine root = new CommandLine(new Arguments()).setExpandAtFiles(false);
        List<CommandLine> parsed;
        try {
            parsed = root.parseArgs(withCommand(args)).asCommandLineList();
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.usage", complaint(e), command));
        }
        for (CommandLine command : parsed) {
            if (command.isUsageHelpRequested()) {
                Terminal.print(terminal.out(), helpOf(command, terminal));
                return Exit.OK;
            }
        }
        return parsed.get(parsed.size() - 1).<Subcommand>getCommand().run(terminal);
    }

    /** Picocli's own complaints exist in English alone. */
    private static Message complaint(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched) {
            return Message.of("cli.main.unknown", String.join(" ", unmatched.getUnmatched()));
        }
        if (e instanceof MissingParameterException missing) {
            return Message.of(
                    "cli.main.missing",
                    missing.getMissing().stream().map(Arguments::nameOf).toList());
        }
        if (e instanceof OverwrittenOptionException twice) {
            return Message.of("cli.main.twice", nameOf(twice.getOverwritten()));
        }
        return Message.of("cli.main.bad-value", e.getArgSpec() == null ? "…" : nameOf(e.getArgSpec()));
    }

    private static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    /** With no command named, the options are those of {@code serve}. */
    private static String[] withCommand(String[] args) {
        List<String> all = new ArrayList<>(List.of(args));
        if (all.isEmpty()
                || (args[0].startsWith("-") && !List.of("-h", "--help").contains(args[0]))) {
            all.add(0, "serve");
        }
        return all.toArray(String[]::new);
    }

    /** Help is a message like any other, so that it exists in both languages. */
    private static String helpOf(CommandLine command, Terminal terminal) {
        String name = command.getParent() == null ? "main" : command.getCommandName();
        return Help.of(name, terminal.puzzles()).in(terminal.language()) + "\n";
    }
}
