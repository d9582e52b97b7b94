package dicelab.puzzle;

import dicelab.input.DecodedText;
import dicelab.input.Numbers;
import dicelab.input.Refusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The puzzles on offer, and the one way in for an input: from a form, an upload, a file or the store. */
public record Puzzles(List<Puzzle> all) {

    public Optional<Puzzle> find(String id) {
        for (Puzzle puzzle : all) {
            if (puzzle.id().equals(id)) {
                return Optional.of(puzzle);
            }
        }
        return Optional.empty();
    }

    public Puzzle of(Input input) {
        return find(input.puzzleId()).orElseThrow();
    }

    /**
     * Reads what a person pasted or saved.
     *
     * @param expected the puzzle that it is meant for, or null to tell that from the input
     */
    public Reading read(byte[] paste, @Nullable Puzzle expected) throws Refusal {
        return readCase(paste, expected, 0);
    }

    /**
     * Reads one of the inputs in a paste that was refused for holding several.
     *
     * @param firstLine one of {@link Refusal#caseLines()}; 0, or any other line, chooses none
     */
    public Reading readCase(byte[] paste, @Nullable Puzzle expected, int firstLine) throws Refusal {
        return new PasteReader(new DecodedText(paste), expected, firstLine).read(all);
    }

    /** Reads text that this program wrote itself, in canonical form, and throws on any other. */
    public Input load(Puzzle puzzle, byte[] canonical) {
        try {
            return Numbers.readCanonical(canonical, puzzle.format());
        } catch (Refusal refusal) {
            throw new IllegalStateException("Not a canonical " + puzzle.id() + " input", refusal);
        }
    }
}
