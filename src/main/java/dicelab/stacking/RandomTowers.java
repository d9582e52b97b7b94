package dicelab.stacking;

import dicelab.puzzle.Chance;
import java.util.Arrays;

/** Draws dice and towers by chance. */
final class RandomTowers {
    private final Chance chance;

    RandomTowers(Chance chance) {
        this.chance = chance;
    }

    /** Any of the 720 dice, each as likely as the next. */
    Die die() {
        int[] values = new int[Die.FACES];
        for (int face = 0; face < values.length; face++) {
            int other = chance.below(face + 1);
            values[face] = values[other];
            values[other] = face + 1;
        }
        return Die.of(values);
    }

    Tower tower(int height) {
        Die[] dice = new Die[height];
        Arrays.setAll(dice, i -> die());
        return new Tower(dice);
    }
}
