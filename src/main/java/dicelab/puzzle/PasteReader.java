package dicelab.puzzle;

import dicelab.input.Paste;
import dicelab.input.Quote;
import dicelab.input.Refusal;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells which puzzle a paste is for. It is read first with the formats that ask to be recognised, or with that of the
 * puzzle that it names. Only what those refuse is tried as the rest, so a new puzzle changes no accepted paste.
 *
 * @param firstLine that of the input which was picked out of several, or 0
 */
record PasteReader(byte[] bytes, @Nullable Puzzle expected, int firstLine) {

    Reading read(List<Puzzle> puzzles) throws Refusal {
        List<Puzzle> first = firstToTry(puzzles);
        Paste<Input> paste;
        try {
            paste = readAs(first, expected);
        } catch (Refusal refusal) {
            List<Puzzle> rest = new ArrayList<>(puzzles);
            rest.removeIf(puzzle -> placeOf(puzzle, first) >= 0);
            if (rest.isEmpty() || !refusal.caseLines().isEmpty() || refusal.quote() == null) {
                throw refusal;
            }
            paste = readAsOneOf(rest, refusal);
        }
        refuseOtherPuzzle(paste);
        return new Reading(paste.input(), paste.skipped());
    }

    private List<Puzzle> firstToTry(List<Puzzle> puzzles) {
        if (expected != null && expected.format().recognisedBy().isEmpty()) {
            return List.of(expected);
        }
        List<Puzzle> recognised = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            if (puzzle.format().recognisedBy().isPresent()) {
                recognised.add(puzzle);
            }
        }
        return recognised.isEmpty() ? puzzles : recognised;
    }

    /** Unless the paste can be nothing but an input of one of these, the first refusal stands, and offers the choice. */
    private Paste<Input> readAsOneOf(List<Puzzle> rest, Refusal first) throws Refusal {
        Paste<Input> paste;
        try {
            paste = readAs(rest, null);
        } catch (Refusal second) {
            throw expected == null && first.isOfFirstLine() ? moreTelling(first, second, rest) : first;
        }
        if (paste.isUnmistakable() || (first.isOfFirstLine() && wasPicked(paste))) {
            return paste;
        }
        String id = paste.input().puzzleId();
        throw first.offering(id, Message.of("input.refusal.as-other", first.mend(), name(id)));
    }

    /** The first line fits none of the formats that were tried first, so what the rest made of it may say more. */
    private static Refusal moreTelling(Refusal first, Refusal second, List<Puzzle> rest) {
        if (!second.caseLines().isEmpty()) {
            return second;
        }
        for (Puzzle puzzle : rest) {
            if (second.isFromWellInside(puzzle.format())) {
                Message mend = Message.of("input.refusal.if-other", name(puzzle.id()), second.problem());
                return first.offering(puzzle.id(), mend);
            }
        }
        return first;
    }

    private Paste<Input> readAs(List<Puzzle> puzzles, @Nullable Puzzle preferred) throws Refusal {
        List<Format> formats = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            formats.add(puzzle.format());
        }
        int place = preferred == null ? -1 : placeOf(preferred, puzzles);
        return Paste.read(bytes, formats, place < 0 ? null : formats.get(place), firstLine);
    }

    private static int placeOf(Puzzle wanted, List<Puzzle> puzzles) {
        int place = puzzles.size() - 1;
        while (place >= 0 && !puzzles.get(place).id().equals(wanted.id())) {
            place--;
        }
        return place;
    }

    private void refuseOtherPuzzle(Paste<Input> paste) throws Refusal {
        String id = paste.input().puzzleId();
        if (expected != null && !expected.id().equals(id) && !wasPicked(paste)) {
            Quote header = paste.start().quote();
            throw new Refusal(
                    Message.of("input.refusal.other", header.line(), name(id), name(expected.id())),
                    Message.of("input.refusal.other.mend", name(id), name(expected.id())),
                    header,
                    id,
                    List.of());
        }
    }

    /** Whoever picked one input out of several has seen which it is. */
    private boolean wasPicked(Paste<Input> paste) {
        return paste.start().quote().line() == firstLine;
    }

    private static Message name(String puzzleId) {
        return Message.of(puzzleId + ".page.name");
    }
}
