package dicelab.puzzle;

import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the input in a paste. */
final class PasteReader {
    private final Puzzles puzzles;

    PasteReader(Puzzles puzzles) {
        this.puzzles = puzzles;
    }

    Reading read(byte[] paste, @Nullable Puzzle expected, int firstLine) throws Refusal {
        String text = Decoder.text(paste).strip();
        if (text.isEmpty()) {
            throw new Refusal(Message.of("input.refusal.empty"), Message.of("input.refusal.empty.mend"));
        }
        int[] numbers =
                Arrays.stream(text.split("\\s+")).mapToInt(Integer::parseInt).toArray();
        Puzzle puzzle = expected != null
                ? expected
                : puzzles.find(numbers.length == 1 + 6 * numbers[0] ? "stacking" : "rolling")
                        .orElseThrow();
        return new Reading(puzzle.format().read(numbers), List.of());
    }
}
