package dicelab.stacking;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;

/** Makes valid towers. */
final class StackingGenerator implements Generator {
    @Override
    public Input generate(long seed, int steps) {
        return new RandomTowers(new Chance(seed)).tower(steps);
    }
}
