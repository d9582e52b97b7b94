package dicelab.stacking.cases;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.StackingSolver;
import dicelab.stacking.steps.StackingInput;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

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
        // One for each value at the bottom of the first die.
        List<StackingSolver> starts = IntStream.rangeClosed(1, Die.FACES)
                .mapToObj(bottom -> new StackingSolver(bottom, 0))
                .toList();
        Die[] dice = new Die[height];
        for (int i = 0; i < height; i++) {
            dice[i] = dieWithOpposite(Die.FACES, leader(starts).top());
            for (StackingSolver start : starts) {
                start.place(dice[i]);
            }
        }
        return new StackingInput(dice);
    }

    /** One of the best starts so far, leaving out the one with a 6 on top, which loses the next 6 anyway. */
    private StackingSolver leader(List<StackingSolver> starts) {
        int first = chance.below(Die.FACES);
        StackingSolver leader = starts.get(first);
        for (int i = 1; i < Die.FACES; i++) {
            StackingSolver start = starts.get((first + i) % Die.FACES);
            if (start.top() != Die.FACES && (leader.top() == Die.FACES || start.total() > leader.total())) {
                leader = start;
            }
        }
        return leader;
    }
}
