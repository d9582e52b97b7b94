package dicelab.rolling.cases;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.rolling.steps.RollingInput;
import java.util.List;
import java.util.stream.Stream;

/** Makes valid routes. */
@Internal
public final class RollingGenerator implements Generator {
    private static final int ZERO_PERCENT = 20;

    /** The board has about one cell for every two commands, so that the die comes back to cells that it has changed. */
    @Override
    public Input generate(long seed, int steps) {
        Chance chance = new Chance(seed);
        int longest = steps <= RollingInput.JUDGE_MAX_COMMANDS ? RollingInput.JUDGE_MAX_SIDE : Board.MAX_SIDE;
        int side = Math.max(3, (int) Math.sqrt(steps / 2.0));
        int rows = Math.min(longest, side + chance.below(2));
        int columns = Math.min(longest, side + chance.below(3));
        return new RandomRoutes(chance).route(rows, columns, ZERO_PERCENT, steps);
    }

    @Override
    public Input draw(Chance chance, Size size) {
        return new VariedRoutes(chance).draw(size);
    }

    @Override
    public Input drawSmallLike(Chance chance, Input input) {
        return new VariedRoutes(chance).smallLike((RollingInput) input);
    }

    @Override
    public List<EdgeCase> edgeCases() {
        return new EdgeRoutes().all();
    }

    @Override
    public InputFeatures inputFeatures() {
        return new RouteFeatures();
    }

    @Override
    public boolean isSmall(Input input) {
        return input.steps() <= VariedRoutes.SMALL_COMMANDS
                && ((RollingInput) input).board().size() <= VariedRoutes.SMALL_CELLS;
    }

    @Override
    public List<Stream<Input>> cuts(Input input, int rightLines) {
        return new RollingShrinks((RollingInput) input).all(rightLines);
    }
}
