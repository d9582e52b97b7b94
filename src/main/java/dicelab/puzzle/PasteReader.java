package dicelab.puzzle;

import dicelab.input.Paste;
import dicelab.input.Quote;
import dicelab.input.Refusal;
import dicelab.text.Message;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a paste with the formats that ask to be recognised, so that one sent to the wrong puzzle, or to none, is known
 * for what it is. Any other format reads only the pastes that name its puzzle, and reads them alone.
 */
final class PasteReader {

    private PasteReader() {}

    static Reading read(List<Puzzle> puzzles, byte[] bytes, @Nullable Puzzle expected, int firstLine) throws Refusal {
        Map<String, Format> formats = formatsToTry(puzzles, expected);
        Format preferred = expected == null ? null : formats.get(expected.id());
        Paste<Input> paste = Paste.read(bytes, List.copyOf(formats.values()), preferred, firstLine);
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

    /** By puzzle id. Only the first format with a header of some width is recognised: a cut input could pass for a later one's. */
    private static Map<String, Format> formatsToTry(List<Puzzle> puzzles, @Nullable Puzzle expected) {
        Map<String, Format> all = new LinkedHashMap<>();
        Map<String, Format> recognised = new LinkedHashMap<>();
        Set<Integer> widths = new HashSet<>();
        for (Puzzle puzzle : puzzles) {
            Format format = puzzle.format();
            all.put(puzzle.id(), format);
            if (format.recognisedBy().isPresent() && widths.add(format.headerWidth())) {
                recognised.put(puzzle.id(), format);
            }
        }
        if (expected != null && !recognised.containsKey(expected.id())) {
            return Map.of(expected.id(), expected.format());
        }
        return recognised.isEmpty() ? all : recognised;
    }

    private static Message name(String puzzleId) {
        return Message.of(puzzleId + ".page.name");
    }
}
