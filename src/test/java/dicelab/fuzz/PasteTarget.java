package dicelab.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Registry;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.puzzle.Reading;

/** A paste, sent to the home page and to each puzzle. What is accepted must be solvable, and read back from the store. */
final class PasteTarget {
    private static final Puzzles PUZZLES = Registry.PUZZLES;

    private PasteTarget() {}

    static boolean accepts(byte[] paste) {
        boolean accepted = accepts(paste, null, 0);
        for (Puzzle puzzle : PUZZLES.all()) {
            accepted |= accepts(paste, puzzle, 0);
        }
        return accepted;
    }

    private static boolean accepts(byte[] paste, Puzzle expected, int firstLine) {
        try {
            Reading reading = PUZZLES.readCase(paste.clone(), expected, firstLine);
            reading.skipped().forEach(Parser::word);
            Input input = reading.input();
            Input stored = PUZZLES.load(PUZZLES.of(input), input.inputBytes());
            assertThat(stored.outputBytes()).isEqualTo(input.outputBytes());
            return true;
        } catch (Refusal refusal) {
            Parser.word(refusal);
            refusal.selection();
            if (firstLine == 0) {
                refusal.caseLines().stream().limit(2).forEach(line -> accepts(paste, expected, line));
            }
            return false;
        }
    }
}
