package dicelab.stacking.cases;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import dicelab.stacking.rules.Die;
import dicelab.stacking.steps.StackingInput;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Draws dice and towers by chance. */
@Internal
public final class RandomTowers {
    private final Chance chance;

    public RandomTowers(Chance chance) {
        this.chance = chance;
    }

    Die die() {
        return Die.random(chance);
    }

    public StackingInput tower(int height) {
        return tower(height, i -> die());
    }

    public static StackingInput tower(int height, IntFunction<Die> dieAt) {
        Die[] dice = new Die[height];
        Arrays.setAll(dice, dieAt);
        return new StackingInput(dice);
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
    StackingInput closeRace(int height) {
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
        return new StackingInput(dice);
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
