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

    private static final int USUAL_SIZE = 20;

    @Parameters(paramLabel = "PUZZLE")
    String puzzleId = "";

    @Option(names = "--seed", paramLabel = "N")
    @Nullable
    Long seed;

    @Option(names = "--steps", paramLabel = "N")
    @Nullable
    Integer steps;

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        Puzzle puzzle = terminal.puzzleWithGenerator(puzzleId);
        int size = steps == null ? USUAL_SIZE : steps;
        if (size < 1 || size > Input.MAX_STEPS) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.generate.steps", size, Input.MAX_STEPS));
        }
        if (steps != null && puzzle.generator().hasFixedSize()) {
            terminal.warn(Message.of("cli.generate.fixed", puzzleId));
        }
        if (seed == null) {
            seed = ThreadLocalRandom.current().nextLong(CHOSEN_SEEDS);
            terminal.warn(Message.of("cli.generate.seed", seed.toString()));
        }
        Input input = puzzle.generator().generate(seed, size);
        for (Message notice : input.pastJudgeLimits()) {
            terminal.warn(notice);
        }
        NumberWriter.stream(input::writeInput, terminal.out());
        return Exit.OK;
    }
}
