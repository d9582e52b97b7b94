package dicelab.puzzle;

import dicelab.input.DecodedText;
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
record PasteReader(DecodedText text, @Nullable Puzzle expected, int firstLine) {

    Reading read(List<Puzzle> puzzles) throws Refusal {
        List<Puzzle> first = firstToTry(puzzles);
        Paste<Input> paste;
        try {
            paste = readAs(first, expected);
        } catch (Refusal refusal) {
            List<Puzzle> rest = new ArrayList<>(puzzles);
            rest.removeIf(puzzle -> placeOf(puzzle, first) >= 0);
            if (rest.isEmpty() || !refusal.caseLines().isEmpty()) {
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
        Puzzle grid = first.halfRead() == null ? resembledGrid(rest) : null;
        if (grid == null && first.quote() == null) {
            throw first;
        }
        Paste<Input> paste;
        try {
            paste = readAsWrittenOrDrawn(rest, grid);
        } catch (Refusal second) {
            boolean inDoubt = expected == null && (grid != null || first.isOfFirstLine());
            throw inDoubt ? moreTelling(first, second, grid != null ? grid : halfRead(second, rest)) : first;
        }
        if (paste.isUnmistakable() || (first.isOfFirstLine() && wasPicked(paste))) {
            return paste;
        }
        String id = paste.input().puzzleId();
        throw first.offering(id, Message.of("input.refusal.as-other", mendBeforeOffer(first), name(id)));
    }

    /** As written first, since the point of a list's "1." would be drawn as a cell. */
    private Paste<Input> readAsWrittenOrDrawn(List<Puzzle> puzzles, @Nullable Puzzle grid) throws Refusal {
        try {
            return readAs(puzzles, null);
        } catch (Refusal asWritten) {
            if (grid == null) {
                throw asWritten;
            }
            return readAs(puzzles, grid);
        }
    }

    private @Nullable Puzzle resembledGrid(List<Puzzle> puzzles) {
        for (Puzzle puzzle : puzzles) {
            if (text.resemblesGrid(puzzle.format())) {
                return puzzle;
            }
        }
        return null;
    }

    private static @Nullable Puzzle halfRead(Refusal refusal, List<Puzzle> puzzles) {
        for (Puzzle puzzle : puzzles) {
            if (puzzle.format().getClass().isInstance(refusal.halfRead())) {
                return puzzle;
            }
        }
        return null;
    }

    /** Adds what the likeliest other puzzle says. That stands alone where the first found no number to point at. */
    private static Refusal moreTelling(Refusal first, Refusal second, @Nullable Puzzle likeliest) {
        if (!second.caseLines().isEmpty() || first.quote() == null) {
            return second;
        }
        if (likeliest == null || second.problem().equals(first.problem())) {
            return first;
        }
        String id = likeliest.id();
        return first.offering(
                id, Message.of("input.refusal.if-other", mendBeforeOffer(first), name(id), second.problem()));
    }

    /** Without the advice to name a puzzle, since one is offered. */
    private static Message mendBeforeOffer(Refusal first) {
        return first.isOfFirstLine() ? Message.of("input.refusal.put-back") : first.mend();
    }

    private Paste<Input> readAs(List<Puzzle> puzzles, @Nullable Puzzle preferred) throws Refusal {
        List<Format> formats = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            formats.add(puzzle.format());
        }
        int place = preferred == null ? -1 : placeOf(preferred, puzzles);
        return text.read(formats, place < 0 ? null : formats.get(place), firstLine);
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
