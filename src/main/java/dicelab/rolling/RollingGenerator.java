package dicelab.rolling;

import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;

/** Makes valid inputs. */
final class RollingGenerator implements Generator {
    @Override
    public Input generate(long seed, int steps) {
        throw new UnsupportedOperationException();
    }
}
