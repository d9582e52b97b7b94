package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;

/**
 * One die as it lies in the tower.
 *
 * @param step its place in the tower, from 1
 * @param bottom the value underneath, which fixes the top and the best side
 * @param total the sum of the best sides up to and including this die
 */
@Internal
public record Layer(int step, Die die, int bottom, int total) {

    static Layer first(Die die, Face start) {
        int bottom = die.value(start);
        return new Layer(1, die, bottom, die.bestSide(bottom));
    }

    /** The layer that the next die makes on this one. */
    Layer under(Die next) {
        return new Layer(step + 1, next, top(), total + next.bestSide(top()));
    }

    public int top() {
        return die.top(bottom);
    }

    public int side() {
        return die.bestSide(bottom);
    }
}
