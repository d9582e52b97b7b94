package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;

/**
 * Seeded random numbers that no JDK can change, since a seed must give the same input in every release. The algorithm
 * is SplitMix64, in which neighbouring seeds give unrelated numbers from the first.
 */
public final class Chance {
    private long state;

    public Chance(long seed) {
        state = seed;
    }

    /** From 0 up to, but not including, the bound. */
    public int below(int bound) {
        return (int) Long.remainderUnsigned(next(), bound);
    }

    /** From the least to the most, inclusive. */
    public int between(int least, int most) {
        return least + below(most - least + 1);
    }

    public boolean percent(int likelihood) {
        return below(100) < likelihood;
    }

    public int oneOf(int... choices) {
        return choices[below(choices.length)];
    }

    @Internal
    public <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    private long next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
