package dicelab.rolling.steps;

import java.util.Arrays;

/** For each cell, the steps at which the die rolled onto it, held in two flat arrays. */
final class CellVisits {
    static final int NONE = -1;

    /** The visits to a cell are {@code steps[from[cell]]} up to {@code steps[from[cell + 1]]}, in order. */
    private final int[] from;

    private final int[] steps;

    /** A counting sort of the steps by cell. A step that visits no cell has {@link #NONE}. */
    CellVisits(int[] cellByStep, int cells) {
        from = new int[cells + 1];
        for (int cell : cellByStep) {
            if (cell != NONE) {
                from[cell]++;
            }
        }
        for (int cell = 1; cell <= cells; cell++) {
            from[cell] += from[cell - 1];
        }
        steps = new int[from[cells]];
        for (int step = cellByStep.length - 1; step >= 0; step--) {
            if (cellByStep[step] != NONE) {
                steps[--from[cellByStep[step]]] = step;
            }
        }
    }

    int count() {
        return steps.length;
    }

    /** The first visit to a cell after a step, or {@link #NONE}; a binary search of that cell's visits. */
    int firstAfter(int cell, int step) {
        int found = Arrays.binarySearch(steps, from[cell], from[cell + 1], step + 1);
        int at = found >= 0 ? found : -found - 1;
        return at < from[cell + 1] ? steps[at] : NONE;
    }

    long bytes() {
        return (long) Integer.BYTES * (from.length + steps.length);
    }
}
