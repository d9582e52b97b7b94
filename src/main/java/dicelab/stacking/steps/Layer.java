package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.stacking.rules.Die;

/**
 * One die as it lies in the tower.
 *
 * @param step its place in the tower, from 1
 * @param bottom the value underneath, which fixes the top and the best side
 * @param total the sum of the best sides up to and including this die
 */
@Internal
public record Layer(int step, Die die, int bottom, int total) {

    public int top() {
        return die.top(bottom);
    }

    public int side() {
        return die.bestSide(bottom);
    }
}
