package dicelab.puzzle;

import dicelab.input.Paste;
import dicelab.input.Quote;
import dicelab.input.Refusal;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a paste with the formats of all the puzzles, so that one sent to the wrong puzzle is known for what it is. */
final class PasteReader {

    private PasteReader() {}

    static Reading read(List<Puzzle> puzzles, byte[] bytes, @Nullable Puzzle expected, int firstLine) throws Refusal {
        List<Format> formats = new ArrayList<>();
        Format preferred = null;
        for (Puzzle puzzle : puzzles) {
            Format format = puzzle.format();
            formats.add(format);
            preferred = expected != null && puzzle.id().equals(expected.id()) ? format : preferred;
        }
        Paste<Input> paste = Paste.read(bytes, formats, preferred, firstLine);
        String id = paste.input().puzzleId();
        if (expected != null && !expected.id().equals(id)) {
            Quote header = paste.start().quote();
            // Whoever picked one input out of several has seen which it is.
            if (header.line() != firstLine) {
                throw new Refusal(
                        Message.of("input.refusal.other", header.line(), name(id), name(expected.id())),
                        Message.of("input.refusal.other.mend", name(id), name(expected.id())),
                        header,
                        id,
                        List.of());
            }
        }
        return new Reading(paste.input(), paste.skipped());
    }

    private static Message name(String puzzleId) {
        return Message.of(puzzleId + ".page.name");
    }
}
