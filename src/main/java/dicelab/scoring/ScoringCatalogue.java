package dicelab.scoring;

import static dicelab.scoring.ScoringProgram.RIGHT;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.ListedCatalogue;
import dicelab.puzzle.Mistake;
import dicelab.scoring.ScoringProgram.Bounce;
import dicelab.scoring.ScoringProgram.Spin;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in scoring, place by place, and the boards that show them. */
final class ScoringCatalogue extends ListedCatalogue {
    private static final List<List<Mistake>> PLACES = List.of(
            List.of(RIGHT.mistake(
                    "die-spins",
                    program -> program.spin = Spin.ON_TURNS,
                    program -> program.spin = Spin.ON_BOUNCES_TOO)),
            List.of(
                    RIGHT.mistake("wrong-roll", WrongDice.rolls()),
                    BottomTable.MISTAKE,
                    RIGHT.mistake(
                            "mirrored-die", WrongDice.mirrored(Direction.NORTH), WrongDice.mirrored(Direction.EAST))),
            List.of(RIGHT.mistake("die-starts-wrong", WrongDice.starts())),
            List.of(RIGHT.mistake("wrong-first-heading", program -> program.firstHeading = Direction.SOUTH)),
            List.of(
                    RIGHT.mistake("rolls-before-bounce", program -> program.bounce = Bounce.FACES_BY_OLD_HEADING),
                    RIGHT.mistake("bounce-forgotten", program -> program.bounce = Bounce.FORGETS),
                    RIGHT.mistake(
                            "bounce-uses-move",
                            program -> program.bounce = Bounce.SKIPS_MOVE,
                            program -> program.bounce = Bounce.STAYS_AND_SCORES)),
            List.of(
                    RIGHT.mistake("turns-wrong-way", program -> program.turn = excess -> -Integer.signum(excess)),
                    RIGHT.mistake(
                            "turns-when-equal",
                            program -> program.turn = excess -> excess > 0 ? 1 : -1,
                            program -> program.turn = excess -> excess >= 0 ? 1 : -1)),
            List.of(RIGHT.mistake("rows-for-four", program -> program.rowsForFour = true)),
            List.of(RIGHT.mistake("compares-top", program -> program.compared = Side.TOP)),
            List.of(
                    RIGHT.mistake("straight-lines", program -> program.reach = Reach.ALONG_LINES),
                    RIGHT.mistake("diagonal-neighbours", program -> program.reach = Reach.BY_CORNERS_TOO)),
            List.of(RIGHT.mistake(
                    "marks-not-cleared",
                    program -> program.sizeOnReturn = OptionalInt.of(1),
                    program -> program.sizeOnReturn = OptionalInt.of(0))),
            List.of(
                    RIGHT.mistake(
                            "own-cell-twice",
                            program -> program.count = size -> size > 1 ? size + 1 : 1,
                            program -> program.count = size -> size + 1),
                    RIGHT.mistake(
                            "own-cell-left-out",
                            program -> program.count = size -> size - 1,
                            program -> program.count = size -> size > 1 ? size : 0)),
            List.of(
                    RIGHT.mistake("size-only", program -> program.points = (cell, size) -> size),
                    RIGHT.mistake("number-only", program -> program.points = (cell, size) -> cell)),
            List.of(RIGHT.mistake("start-scored", program -> program.scoresStart = true)));

    /** Found by search: the die reaches the far edges, every mistake shows, and a wrong total seldom comes right again. */
    private static final List<Input> CHECKUP = List.of(
            ScoringInput.of(12, "3 4 4 5", "4 4 6 4", "9 5 1 2"),
            ScoringInput.of(24, "7 7 1", "7 7 7", "3 5 7", "5 1 5", "4 2 5"),
            ScoringInput.of(48, "5 2 6 6 2", "1 3 6 6 7", "1 2 4 6 2", "3 3 4 6 6", "9 2 2 4 4", "5 3 2 2 3"));

    private static final int LONGEST_SMALL_INPUT = 8;
    private static final int SMALL_BOARDS = 300;

    static final Catalogue INSTANCE = new ScoringCatalogue();

    private ScoringCatalogue() {
        super(RIGHT, PLACES, CHECKUP);
    }

    @Override
    public Stream<Input> smallInputs() {
        return IntStream.range(0, LONGEST_SMALL_INPUT * SMALL_BOARDS).mapToObj(i -> {
            Chance chance = new Chance(i % SMALL_BOARDS);
            return ScoringGenerator.random(chance, 3, 3, 1 + i / SMALL_BOARDS);
        });
    }
}
