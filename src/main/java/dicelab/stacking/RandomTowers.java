package dicelab.stacking;

import dicelab.puzzle.Chance;
import java.util.Arrays;
import java.util.function.IntFunction;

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
        return tower(height, i -> die());
    }

    static Tower tower(int height, IntFunction<Die> dieAt) {
        Die[] dice = new Die[height];
        Arrays.setAll(dice, dieAt);
        return new Tower(dice);
    }

    /** A die with these two values on opposite faces. */
    Die dieWithOpposite(int value, int opposite) {
        Die die = die();
        while (die.top(value) != opposite) {
            die = die();
        }
        return die;
    }

    /**
     * A tower in which each die hides its 6 from the start that leads. In a plain random tower of a few dice some start
     * nearly always scores 6 a die, and that hides most bugs.
     */
    Tower closeRace(int height) {
        // By the value at the bottom of the first die: the value now on top, and the total so far.
        int[] tops = {1, 2, 3, 4, 5, 6};
        int[] totals = new int[Die.FACES];
        Die[] dice = new Die[height];
        for (int i = 0; i < height; i++) {
            dice[i] = dieWithOpposite(Die.FACES, tops[leader(tops, totals)]);
            for (int start = 0; start < Die.FACES; start++) {
                totals[start] += dice[i].bestSide(tops[start]);
                tops[start] = dice[i].top(tops[start]);
            }
        }
        return new Tower(dice);
    }

    /** One of the best starts so far, leaving out the one with a 6 on top, which loses the next 6 anyway. */
    private int leader(int[] tops, int[] totals) {
        int first = chance.below(Die.FACES);
        int leader = -1;
        for (int i = 0; i < Die.FACES; i++) {
            int start = (first + i) % Die.FACES;
            if (tops[start] != Die.FACES && (leader < 0 || totals[start] > totals[leader])) {
                leader = start;
            }
        }
        return leader;
    }
}
