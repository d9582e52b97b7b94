package dicelab.cli;

import dicelab.input.Refusal;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Reading;
import dicelab.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints what the judge expects. */
@Command(name = "solve")
final class SolveCommand implements Subcommand {
    @Parameters(index = "0..1", arity = "0..1", paramLabel = "PUZZLE FILE")
    List<String> words = new ArrayList<>();

    /** The command, if the arguments are a plain {@code solve}: starting picocli takes longer than solving does. */
    static @Nullable SolveCommand withoutOptions(String[] args) {
        if (args.length == 0 || args.length > 3 || !args[0].equals("solve")) {
            return null;
        }
        SolveCommand command = new SolveCommand();
        for (int i = 1; i < args.length; i++) {
            if (args[i].startsWith("-")) {
                return null;
            }
            command.words.add(args[i]);
        }
        return command;
    }

    @Override
    public int run(Terminal terminal) throws IOException, Refusal, Failure {
        boolean named = words.size() == 2
                || (words.size() == 1 && terminal.puzzles().find(words.get(0)).isPresent());
        Puzzle puzzle = named ? terminal.puzzle(words.get(0)) : null;
        String file = words.size() > (named ? 1 : 0) ? words.get(words.size() - 1) : null;

        NumberWriter out = new NumberWriter(terminal.out());
        read(terminal, puzzle, file).input().writeOutput(out);
        out.flush();
        return Exit.OK;
    }

    /** Reads an input, and tells on standard error what was skipped and which of the judge's limits it passes. */
    static Reading read(Terminal terminal, @Nullable Puzzle puzzle, @Nullable String file)
            throws IOException, Refusal, Failure {
        Reading reading = terminal.puzzles().read(terminal.read(file), puzzle);
        for (Message notice : reading.skipped()) {
            terminal.warn(notice);
        }
        for (Message notice : reading.input().pastJudgeLimits()) {
            terminal.warn(notice);
        }
        return reading;
    }
}
