package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.puzzle.History;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.rules.StackingSolver;
import java.util.ArrayList;
import java.util.List;

/** A tower stacked from one start. It keeps one layer in {@value #SPACING}, and finds the others from the one below. */
@Internal
public final class StackingHistory implements History<Layer> {
    private static final int SPACING = 128;
    private static final int BYTES_A_CHECKPOINT = 32;

    private final StackingInput tower;
    private final Face start;
    private final List<Layer> checkpoints = new ArrayList<>();
    private final int total;

    /** Linear in the tower's height. */
    public StackingHistory(StackingInput tower, Face start) {
        this.tower = tower;
        this.start = start;
        StackingSolver solver = new StackingSolver(tower.die(0).value(start), 0);
        for (int height = 0; height < tower.steps(); height++) {
            int bottom = solver.top();
            solver.place(tower.die(height));
            if (height % SPACING == 0) {
                checkpoints.add(new Layer(height + 1, tower.die(height), bottom, solver.total()));
            }
        }
        total = solver.total();
    }

    public StackingInput tower() {
        return tower;
    }

    public Face start() {
        return start;
    }

    public int total() {
        return total;
    }

    @Override
    public Layer step(int number) {
        Layer layer = checkpoints.get((number - 1) / SPACING);
        while (layer.step() < number) {
            layer = after(layer);
        }
        return layer;
    }

    @Override
    public Layer after(Layer below) {
        Die die = tower.die(below.step());
        StackingSolver solver = new StackingSolver(below.top(), below.total());
        solver.place(die);
        return new Layer(below.step() + 1, die, below.top(), solver.total());
    }

    long bytes() {
        return (long) checkpoints.size() * BYTES_A_CHECKPOINT;
    }
}
