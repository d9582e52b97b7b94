package dicelab.puzzle;

import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the input in a paste. */
final class PasteReader {
    private final Puzzles puzzles;

    PasteReader(Puzzles puzzles) {
        this.puzzles = puzzles;
    }

    Reading read(byte[] paste, @Nullable Puzzle expected, int firstLine) throws Refusal {
        if (!new Numbers(paste).hasNext()) {
            throw new Refusal(Message.of("input.refusal.empty"), Message.of("input.refusal.empty.mend"));
        }
        Refusal first = null;
        for (Puzzle puzzle : puzzles.all()) {
            boolean wanted = expected == null || expected.id().equals(puzzle.id());
            Reading reading;
            try {
                reading = readAs(puzzle, new Numbers(paste), firstLine);
            } catch (Refusal refusal) {
                first = wanted && (first == null || !refusal.caseLines().isEmpty()) ? refusal : first;
                continue;
            }
            if (!wanted) {
                throw new Refusal(
                        Message.of("input.refusal.other"),
                        Message.of("input.refusal.mend"),
                        null,
                        puzzle.id(),
                        List.of());
            }
            return reading;
        }
        throw Objects.requireNonNull(first);
    }

    private static Reading readAs(Puzzle puzzle, Numbers numbers, int firstLine) throws Refusal {
        List<Integer> lines = new ArrayList<>();
        while (numbers.hasNext() && lines.size() < 20) {
            lines.add(numbers.line());
            Input input = puzzle.format().read(numbers);
            if (lines.contains(firstLine) || (lines.size() == 1 && !numbers.hasNext())) {
                return new Reading(input, List.of());
            }
        }
        throw new Refusal(
                Message.of("input.refusal.cases", lines), Message.of("input.refusal.mend"), null, null, lines);
    }
}
