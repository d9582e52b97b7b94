package dicelab.paper;

import dicelab.die.Fold;
import dicelab.die.Fold.Move;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The state of one sheet after some of the die's moves.
 *
 * @param grid which sheet of the input it is, from 1
 * @param made how many moves have been made on it
 */
record PaperStep(int grid, Sheet sheet, Fold fold, int made) {

    /** What the last move did. */
    enum Kind {
        START,
        PUT,
        NEW,
        BACK,
        COLLIDES;

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Every step of an input, from step 0. */
    static List<PaperStep> all(List<Sheet> sheets) {
        List<PaperStep> steps = new ArrayList<>();
        for (int i = 0; i < sheets.size(); i++) {
            Fold fold = sheets.get(i).fold();
            for (int made = i == 0 ? 0 : 1; made <= fold.moves().size(); made++) {
                steps.add(new PaperStep(i + 1, sheets.get(i), fold, made));
            }
        }
        return steps;
    }

    /** A sheet by itself, as the die leaves it. */
    static PaperStep last(Sheet sheet) {
        Fold fold = sheet.fold();
        return new PaperStep(1, sheet, fold, fold.moves().size());
    }

    /** The same sheet one move earlier. */
    PaperStep before() {
        return new PaperStep(grid, sheet, fold, made - 1);
    }

    List<Move> moves() {
        return fold.moves().subList(0, made);
    }

    /** The last move. Before the first, it tells how the die is held. */
    Move move() {
        return fold.moves().get(Math.max(0, made - 1));
    }

    Kind kind() {
        if (made <= 1) {
            return made == 0 ? Kind.START : Kind.PUT;
        }
        if (move().back()) {
            return Kind.BACK;
        }
        return squares(move().face()).size() > 1 ? Kind.COLLIDES : Kind.NEW;
    }

    boolean isLast() {
        return made == fold.moves().size();
    }

    boolean hasVisited(Square square) {
        return moves().stream().anyMatch(move -> move.square().equals(square));
    }

    /** The squares that a face has touched so far. */
    List<Square> squares(Side face) {
        return fold.squares(face).stream().filter(this::hasVisited).toList();
    }

    /** How many different faces have touched the paper. */
    int faces() {
        return (int) moves().stream().map(Move::face).distinct().count();
    }

    /** For someone who cannot see it: the squares, and the faces that have touched them. */
    String describe(Language language) {
        return fold.reached().stream()
                .filter(this::hasVisited)
                .map(square -> " " + sheet.shortName(square) + ": " + Faces.name(fold.face(square)) + ".")
                .collect(Collectors.joining("", sheet.describe(language), ""));
    }
}
