package dicelab.web.site;

import dicelab.web.http.MemoryBudget;

/**
 * Sets memory aside for heavy work, and is the one place that knows how much each kind takes. The budgets and the
 * caches together fit a heap of 256 MB. No one may ask for a second lease of work while holding one.
 */
final class Workloads {
    /** Text is held as sent or stored, decoded, as numbers, and in canonical form in a buffer that doubles. */
    private static final int BYTES_A_BYTE_OF_TEXT = 5;

    /** A stored input is held solved as well. */
    private static final int BYTES_A_BYTE_LOADED = 6;

    /** The right output, a few readings of the given one, and a model's board. */
    private static final int BYTES_A_STEP_DIAGNOSED = 40;

    /** About eight searches share the lane for small jobs, so that they leave the processor to other pages too. */
    private static final int BYTES_A_SEARCH = 900_000;

    /** One of the largest pastes or diagnoses at a time. */
    private final MemoryBudget work = new MemoryBudget(80);

    /** Apart from the other, since work loads inputs while it holds its lease. */
    private final MemoryBudget loading = new MemoryBudget(48);

    /** To read or write this much text. */
    MemoryBudget.Lease text(long bytes) {
        return work.lease(BYTES_A_BYTE_OF_TEXT * bytes);
    }

    MemoryBudget.Lease diagnosis(long bytesOfOutput, long steps) {
        return work.lease(BYTES_A_BYTE_OF_TEXT * bytesOfOutput + BYTES_A_STEP_DIAGNOSED * steps + BYTES_A_SEARCH);
    }

    /** To load and solve a stored input of this size. */
    MemoryBudget.Lease loading(long bytes) {
        return loading.lease(BYTES_A_BYTE_LOADED * bytes);
    }
}
