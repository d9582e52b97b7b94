package dicelab.puzzle;

import dicelab.Internal;

/** The work that a search may still do, in steps of a model. Unlike a clock, it runs out at the same place every time. */
public final class WorkLimit {
    private long left;
    private boolean refused;

    public WorkLimit(long steps) {
        left = steps;
    }

    /** Whether another run may start. One that has started may finish. */
    public boolean allowsMore() {
        refused |= left <= 0;
        return !refused;
    }

    public void spend(long steps) {
        left -= steps;
    }

    /** What may still be spent. */
    @Internal
    public long left() {
        return left;
    }

    /** Whether some run was left out. */
    public boolean ranOut() {
        return refused;
    }
}
