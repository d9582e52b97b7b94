package dicelab.cli;

import dicelab.diagnosis.Trial;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a user's solution on many inputs, and shrinks and diagnoses a failure. */
@Command(name = "test")
final class TestCommand implements Subcommand {
    private static final double SHORTEST_SECONDS = 0.001;
    private static final double LONGEST_SECONDS = 86_400;

    @Parameters(index = "0", paramLabel = "PUZZLE")
    String puzzleId = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "COMMAND")
    List<String> command = new ArrayList<>();

    @Option(names = "--json")
    boolean json;

    @Option(names = "--seed", paramLabel = "N")
    long seed = 1;

    @Option(names = "--timeout", paramLabel = "SECONDS")
    double seconds = 5;

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        Trial trial = trial(terminal.puzzleWithGenerator(puzzleId), timeout(), terminal);
        if (json) {
            Terminal.print(terminal.out(), trial.report().json() + "\n");
        } else {
            new TrialPrinter(terminal, seconds).print(trial);
        }
        return trial.failure() == null ? Exit.OK : Exit.WRONG;
    }

    private Duration timeout() throws Failure {
        if (seconds >= SHORTEST_SECONDS && seconds <= LONGEST_SECONDS) {
            return Duration.ofMillis(Math.round(seconds * 1000));
        }
        throw new Failure(Exit.BAD_INPUT, Message.of("cli.test.bad-timeout", SHORTEST_SECONDS, LONGEST_SECONDS));
    }

    private Trial trial(Puzzle puzzle, Duration timeout, Terminal terminal) throws IOException, Failure {
        try (Program program = new Program(command)) {
            Trial trial;
            try (Progress progress = new Progress(terminal)) {
                trial = Trial.of(puzzle, seed, timeout, (input, limit, stage) -> {
                    progress.next(stage);
                    return program.run(input, limit);
                });
            }
            Optional<Message> notice = program.notice();
            if (notice.isPresent()) {
                terminal.warn(notice.get());
            }
            return trial;
        } catch (CannotStart e) {
            throw e.failure();
        } catch (InterruptedException e) {
            throw new Failure(Exit.FAILED, Message.of("cli.test.interrupted"));
        }
    }
}
