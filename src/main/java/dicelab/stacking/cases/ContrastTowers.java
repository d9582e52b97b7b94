package dicelab.stacking.cases;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Towers that tell conditions apart: of every low height, won by each start alone, and around the usual limits. */
final class ContrastTowers {
    /** Python stops at about 1,000 calls and Java at about 7,000, and arrays are given round sizes. */
    private static final int[] TALL = {100, 101, 200, 500, 900, 980, 1_000, 1_001, 2_000, 5_000, 7_000, 9_999, 10_000};

    private static final int[] MIDDLING = {9, 10, 11, 12, 14, 15, 18, 21, 24, 27, 30, 35, 40, 50};
    private static final int REPEATED_DICE = 7;

    private final Chance chance;
    private final RandomTowers random;
    private final VariedTowers varied;

    ContrastTowers(Chance chance) {
        this.chance = chance;
        random = new RandomTowers(chance);
        varied = new VariedTowers(chance);
    }

    List<Input> all() {
        List<Input> all = new ArrayList<>();
        for (Face start : Face.values()) {
            // One die for each face that may hold the 6.
            Die die = random.die();
            while (die.value(start) != Die.FACES) {
                die = random.die();
            }
            all.add(new StackingInput(new Die[] {die}));
            all.addAll(List.of(random.tower(2), random.closeRace(3)));
            IntStream.of(4, 5, 6, 7, 8).forEach(height -> all.add(varied.wonBy(start, height)));
            IntStream.of(5, 6, 9).forEach(height -> all.add(varied.wonFrom(start.ordinal() + 1, height)));
            all.add(varied.needingFour(5 + start.ordinal()));
            all.add(withoutLoss(start, 8 + 2 * start.ordinal()));
            IntStream.of(16, 22, 28).forEach(height -> all.add(withoutFours(height + start.ordinal())));
        }
        IntStream.of(MIDDLING).forEach(height -> all.add(random.tower(height)));
        IntStream.of(TALL).forEach(height -> all.add(tall(height)));
        return all;
    }

    /** One start scores 6 on every die, which chance hardly allows in a tower that is tall enough to show a bug. */
    private StackingInput withoutLoss(Face start, int height) {
        Die[] dice = new Die[height];
        for (int i = 0, bottom = 0; i < height; bottom = dice[i].top(bottom), i++) {
            do {
                dice[i] = random.die();
                bottom = i == 0 ? dice[i].value(start) : bottom;
            } while (dice[i].bestSide(bottom) < Die.FACES);
        }
        return new StackingInput(dice);
    }

    /** No die has its 5 opposite its 6, so none can give 4. */
    private StackingInput withoutFours(int height) {
        return RandomTowers.tower(height, i -> random.dieWithOpposite(Die.FACES, chance.between(1, 4)));
    }

    /** A few dice over and over, which lose points from every start. */
    StackingInput tall(int height) {
        StackingInput few = varied.needingFour(REPEATED_DICE);
        return RandomTowers.tower(height, i -> few.die(i % REPEATED_DICE));
    }
}
