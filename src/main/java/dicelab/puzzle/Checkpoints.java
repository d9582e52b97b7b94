package dicelab.puzzle;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A run of immutable states, of which one in {@value #SPACING} is kept. Any other is a short replay away. */
@Internal
public final class Checkpoints<S> implements History<S> {
    private static final int SPACING = 128;
    private static final int BYTES_A_STATE = 96;

    private final List<S> kept = new ArrayList<>();
    private final UnaryOperator<S> next;

    public Checkpoints(S start, UnaryOperator<S> next, int steps) {
        this.next = next;
        S state = start;
        kept.add(start);
        for (int step = 1; step <= steps; step++) {
            state = next.apply(state);
            if (step % SPACING == 0) {
                kept.add(state);
            }
        }
    }

    /** Step 0 is the start. */
    @Override
    public S step(int number) {
        S state = kept.get(number / SPACING);
        for (int i = 0; i < number % SPACING; i++) {
            state = next.apply(state);
        }
        return state;
    }

    @Override
    public S after(S step) {
        return next.apply(step);
    }

    public long bytes() {
        return (long) BYTES_A_STATE * kept.size();
    }
}
