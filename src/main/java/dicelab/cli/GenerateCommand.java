package dicelab.cli;

import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a valid random input. */
@Command(name = "generate")
final class GenerateCommand implements Subcommand {
    /** A seed that is chosen for the user is short enough to type again. */
    private static final long CHOSEN_SEEDS = 1_000_000_000;

    @Parameters(paramLabel = "PUZZLE")
    String puzzleId = "";

    @Option(names = "--seed", paramLabel = "N")
    @Nullable
    Long seed;

    @Option(names = "--steps", paramLabel = "N")
    int steps = 20;

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        Puzzle puzzle = terminal.puzzleWithGenerator(puzzleId);
        if (steps < 1 || steps > Input.MAX_STEPS) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.generate.steps", steps, Input.MAX_STEPS));
        }
        if (seed == null) {
            seed = ThreadLocalRandom.current().nextLong(CHOSEN_SEEDS);
            terminal.warn(Message.of("cli.generate.seed", seed.toString()));
        }
        Input input = puzzle.generator().generate(seed, steps);
        for (Message notice : input.pastJudgeLimits()) {
            terminal.warn(notice);
        }
        NumberWriter.stream(input::writeInput, terminal.out());
        return Exit.OK;
    }
}
