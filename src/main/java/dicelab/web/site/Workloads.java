package dicelab.web.site;

import dicelab.puzzle.Solution;
import dicelab.web.http.WorkQueue;

/**
 * Sends heavy work to its queue, and is the one place that knows how much memory each kind takes. Each method returns
 * when its work may start; until then the route is postponed. docs/operations.md adds up their memory.
 */
final class Workloads implements AutoCloseable {
    /** Text is held as sent or stored, decoded, as numbers, and in canonical form in a buffer that doubles. */
    private static final int BYTES_A_BYTE_OF_TEXT = 5;

    /** A stored input is held solved as well. */
    private static final int BYTES_A_BYTE_LOADED = 6;

    /** The right output, a few readings of the given one, and a model's board; or a row of a file, being compressed. */
    private static final int BYTES_A_STEP = 40;

    /** Done at once, since every thread of the container could hold this much. */
    private static final int SLIGHT_JOB = 64 << 10;

    /** Both leave room for the judge's largest inputs, with a line of debugging at every step. */
    private static final int SMALL_JOB = 6 << 20;

    private static final int SMALL_SEARCH = 12 << 20;

    private static final int MOST_SMALL_WAITING = 2_000;
    private static final int MOST_LARGE_WAITING = 24;
    private static final int MOST_PICTURES_WAITING = 100;
    private static final int MOST_ANIMATIONS_WAITING = 8;

    private final WorkQueue small = new WorkQueue("small", 3, MOST_SMALL_WAITING, null);

    /** Apart from the other small jobs, which take a hundredth of the time. */
    private final WorkQueue searches = new WorkQueue("search", 2, MOST_SMALL_WAITING, small);

    /** Each holds one image of about 10 MB at most. A GIF takes seconds, so a PNG does not wait behind it. */
    private final WorkQueue pictures = new WorkQueue("picture", 1, MOST_PICTURES_WAITING, searches);

    private final WorkQueue animations = new WorkQueue("animation", 1, MOST_ANIMATIONS_WAITING, pictures);

    private final WorkQueue large = new WorkQueue("large", 1, MOST_LARGE_WAITING, animations);

    /** To read or write this much text. */
    void text(long bytes) {
        enter(BYTES_A_BYTE_OF_TEXT * bytes);
    }

    /** To load and solve a stored input of this size. */
    void loading(long bytes) {
        enter(BYTES_A_BYTE_LOADED * bytes);
    }

    /** To write one of a result's files, or to run a mistaken program on its input. */
    void download(Solution solution) {
        enter(solution.bytes() + (long) BYTES_A_STEP * solution.input().steps());
    }

    void diagnosis(long bytesOfOutput, long steps) {
        long bytes = BYTES_A_BYTE_OF_TEXT * bytesOfOutput + BYTES_A_STEP * steps;
        (bytes <= SMALL_SEARCH ? searches : large).enter();
    }

    void picture() {
        pictures.enter();
    }

    void animation() {
        animations.enter();
    }

    @Override
    public void close() {
        large.close();
        animations.close();
        pictures.close();
        searches.close();
        small.close();
    }

    private void enter(long bytes) {
        if (bytes > SLIGHT_JOB) {
            (bytes <= SMALL_JOB ? small : large).enter();
        }
    }
}
