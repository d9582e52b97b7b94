package dicelab.rolling;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;

/** Makes valid routes. */
final class RollingGenerator implements Generator {
    private static final int ZERO_PERCENT = 20;

    /** The board has about one cell for every two commands, so that the die comes back to cells that it has changed. */
    @Override
    public Input generate(long seed, int steps) {
        Chance chance = new Chance(seed);
        int longest = steps <= Route.JUDGE_MAX_COMMANDS ? Route.JUDGE_MAX_SIDE : Board.MAX_SIDE;
        int side = Math.max(3, (int) Math.sqrt(steps / 2.0));
        int rows = Math.min(longest, side + chance.below(2));
        int columns = Math.min(longest, side + chance.below(3));
        return new RandomRoutes(chance).route(rows, columns, ZERO_PERCENT, steps);
    }
}
