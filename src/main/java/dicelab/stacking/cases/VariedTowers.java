package dicelab.stacking.cases;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator.Size;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.Layer;
import dicelab.stacking.steps.StackingHistory;
import dicelab.stacking.steps.StackingInput;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Draws towers that show bugs. The answer is the best of six starts, so a slip shows only if it is in the one that wins. */
final class VariedTowers {
    static final int SMALL_DICE = 6;

    /** Enough for the rarest kind of small tower that is asked for, about one in 1,000. */
    private static final int TRIES = 10_000;

    private final Chance chance;
    private final RandomTowers towers;

    VariedTowers(Chance chance) {
        this.chance = chance;
        towers = new RandomTowers(chance);
    }

    StackingInput draw(Size size) {
        return switch (size) {
            case SMALL -> small();
            case MEDIUM -> ofAnyStyle(chance.between(SMALL_DICE + 1, chance.oneOf(12, 30, 100, 500)));
            case LARGEST -> ofAnyStyle(StackingInput.JUDGE_MAX_DICE);
        };
    }

    /** Some neighbours from the tower, with other dice around them that leave one start the best. */
    StackingInput smallLike(StackingInput tower) {
        int kept = Math.min(tower.steps(), chance.between(1, 3));
        int from = chance.between(0, tower.steps() - kept);
        int at = chance.between(0, SMALL_DICE - kept);
        return until(
                () -> RandomTowers.tower(
                        SMALL_DICE, i -> i >= at && i < at + kept ? tower.die(from + i - at) : towers.die()),
                like -> bestStarts(like).size() == 1);
    }

    /** A close race that this start alone wins. It takes four dice to rule out the other five. */
    StackingInput wonBy(Face start, int height) {
        return until(() -> towers.closeRace(height), tower -> bestStarts(tower).equals(List.of(start)));
    }

    /** A close race that is won only with this value at the bottom. For a 6 it takes five dice. */
    StackingInput wonFrom(int bottom, int height) {
        return until(
                () -> towers.closeRace(height),
                tower -> bestStarts(tower).equals(List.of(tower.die(0).faceShowing(bottom))));
    }

    /** A close race in which every best start has a die that gives only 4. It takes five dice. */
    StackingInput needingFour(int height) {
        return until(
                () -> towers.closeRace(height),
                tower -> bestStarts(tower).stream().allMatch(start -> gives(tower, start, 4)));
    }

    private StackingInput small() {
        int height = chance.between(SMALL_DICE - 1, SMALL_DICE);
        return switch (chance.below(10)) {
            case 0 -> ofAnyStyle(chance.between(1, SMALL_DICE));
            case 1, 2 -> needingFour(height);
            case 3, 4 -> wonFrom(chance.between(1, Die.FACES), height);
            case 5, 6 -> wonWithManyFours();
            default -> wonBy(Face.values()[chance.below(Die.FACES)], chance.between(4, SMALL_DICE));
        };
    }

    /** Only when the others lose much can a start win that loses a 6 in the middle of the tower. */
    private StackingInput wonWithManyFours() {
        int wanted = chance.between(2, 3);
        return until(
                () -> towers.closeRace(SMALL_DICE),
                tower -> IntStream.range(0, SMALL_DICE)
                                .filter(i -> tower.die(i).top(6) == 5)
                                .count()
                        >= wanted);
    }

    private StackingInput ofAnyStyle(int height) {
        StackingInput few = towers.tower(3);
        return switch (chance.below(6)) {
            case 0 -> RandomTowers.tower(height, i -> few.die(chance.below(few.steps())));
            case 1 -> RandomTowers.tower(height, i -> chance.percent(50) ? towers.dieWithOpposite(6, 5) : towers.die());
            case 2, 3 -> towers.closeRace(height);
            default -> towers.tower(height);
        };
    }

    /** The first draw that is as wanted, or else the last that is tried. */
    private static StackingInput until(Supplier<StackingInput> draws, Predicate<StackingInput> wanted) {
        StackingInput tower = draws.get();
        for (int i = 0; i < TRIES && !wanted.test(tower); i++) {
            tower = draws.get();
        }
        return tower;
    }

    private static List<Face> bestStarts(StackingInput tower) {
        int answer = tower.answer();
        return Arrays.stream(Face.values())
                .filter(start -> tower.total(start) == answer)
                .toList();
    }

    private static boolean gives(StackingInput tower, Face start, int side) {
        for (Layer layer : new StackingHistory(tower, start).steps(1, tower.steps())) {
            if (layer.side() == side) {
                return true;
            }
        }
        return false;
    }
}
