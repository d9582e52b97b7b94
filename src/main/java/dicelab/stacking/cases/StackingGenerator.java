package dicelab.stacking.cases;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import java.util.stream.Stream;

/** Makes valid towers. */
@Internal
public final class StackingGenerator implements Generator {
    @Override
    public Input generate(long seed, int steps) {
        return new RandomTowers(new Chance(seed)).tower(steps);
    }

    @Override
    public Input draw(Chance chance, Size size) {
        return new VariedTowers(chance).draw(size);
    }

    @Override
    public Input drawSmallLike(Chance chance, Input input) {
        return new VariedTowers(chance).smallLike((StackingInput) input);
    }

    @Override
    public List<EdgeCase> edgeCases() {
        return new EdgeTowers().all();
    }

    @Override
    public InputFeatures inputFeatures() {
        return new TowerFeatures();
    }

    @Override
    public boolean isSmall(Input input) {
        return input.steps() <= VariedTowers.SMALL_DICE;
    }

    @Override
    public List<Stream<Input>> cuts(Input input, int rightLines) {
        return new StackingShrinks((StackingInput) input).all();
    }
}
