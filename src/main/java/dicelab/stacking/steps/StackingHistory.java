package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.stacking.rules.Face;
import java.util.ArrayList;
import java.util.List;

/** A tower stacked from one start. It keeps one layer in {@value #SPACING}, and finds the others from the one below. */
@Internal
public final class StackingHistory {
    private static final int SPACING = 128;
    private static final int BYTES_A_LAYER = 32;

    private final StackingInput tower;
    private final Face start;
    private final List<Layer> kept = new ArrayList<>();

    /** Linear in the tower's height. */
    public StackingHistory(StackingInput tower, Face start) {
        this.tower = tower;
        this.start = start;
        Layer layer = Layer.first(tower.die(0), start);
        kept.add(layer);
        for (int height = 1; height < tower.steps(); height++) {
            layer = layer.under(tower.die(height));
            if (height % SPACING == 0) {
                kept.add(layer);
            }
        }
    }

    public StackingInput tower() {
        return tower;
    }

    public Face start() {
        return start;
    }

    public int total() {
        return layer(tower.steps()).total();
    }

    /** The layer of this step, from 1, in at most {@value #SPACING} moves. */
    public Layer layer(int step) {
        Layer layer = kept.get((step - 1) / SPACING);
        while (layer.step() < step) {
            layer = above(layer);
        }
        return layer;
    }

    /** The layer on top of one that is not the highest. */
    Layer above(Layer layer) {
        return layer.under(tower.die(layer.step()));
    }

    long bytes() {
        return (long) kept.size() * BYTES_A_LAYER;
    }
}
