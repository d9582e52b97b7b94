package dicelab.cli;

import dicelab.Registry;
import dicelab.input.Refusal;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.io.IOException;
import java.util.Optional;

/** One command of the jar. Picocli fills in its fields; {@link Main} reports what it throws. */
interface Subcommand {

    /** Returns the exit status. */
    int run(Terminal terminal) throws IOException, InterruptedException, Refusal, Failure;

    /** The puzzle that an argument names. */
    static Puzzle puzzle(String id) throws Failure {
        Optional<Puzzle> puzzle = Registry.PUZZLES.find(id);
        if (puzzle.isEmpty()) {
            Object known = Registry.PUZZLES.all().stream().map(Puzzle::id).toList();
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.main.no-puzzle", id, known));
        }
        return puzzle.get();
    }
}
