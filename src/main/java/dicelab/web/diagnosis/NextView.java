package dicelab.web.diagnosis;

import dicelab.diagnosis.NextInput;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The input to run in the next round.
 *
 * @param number the place that its run will have
 * @param text null if it is too long to copy by hand
 * @param checksum sent back with the output, so that a page from before an upgrade cannot answer another input
 */
record NextView(
        int number,
        Input input,
        Message summary,
        Message why,
        @Nullable String text,
        String checksum) {
    private static final int LONGEST_TEXT = 2_000;
    private static final int BYTES_A_STEP = 8;
    private static final int FEWEST_ROWS = 4;
    private static final int PHONE_COLUMNS = 28;

    static NextView of(NextInput next, int number) {
        CRC32 checksum = new CRC32();
        checksum.update(next.input().inputBytes());
        return new NextView(
                number,
                next.input(),
                next.input().solve().summary(),
                next.why(),
                FailureView.shortText(next.input(), LONGEST_TEXT),
                Long.toHexString(checksum.getValue()));
    }

    /** Each round's has its own, or a browser would save it beside the last one, and that one would be run. */
    public String fileName() {
        return input.puzzleId() + "-" + number + ".in";
    }

    /** Enough to show it whole, so that no one copies a part of it. */
    public long rows() {
        return text == null
                ? 0
                : Math.max(
                        FEWEST_ROWS,
                        text.lines()
                                .mapToLong(line -> 1 + line.length() / PHONE_COLUMNS)
                                .sum());
    }

    long bytes() {
        return (long) BYTES_A_STEP * input.steps() + LONGEST_TEXT;
    }
}
