package dicelab.web.diagnosis;

import dicelab.diagnosis.Verdict;
import dicelab.store.StoredRuns;
import dicelab.text.Message;

/**
 * One run, as pages show it.
 *
 * @param number its place among the runs, from 1
 * @param summary its input in a few words
 * @param output its start, for a teacher who is sent the link
 */
record RunView(int number, String inputId, Message summary, Verdict verdict, Excerpt output, Excerpt errors) {
    private static final int LONGEST_SHOWN = 2_000;

    /** The start of a text, and whether there is more. */
    record Excerpt(String text, boolean cut) {

        static Excerpt of(String text, int length) {
            if (text.length() <= length) {
                return new Excerpt(text, false);
            }
            boolean splitsPair = length > 0 && Character.isLowSurrogate(text.charAt(length));
            return new Excerpt(text.substring(0, length - (splitsPair ? 1 : 0)), true);
        }

        public boolean exists() {
            return cut || !text.isBlank();
        }
    }

    static RunView of(int number, StoredRuns.Run run, Message summary, Verdict verdict) {
        return new RunView(
                number,
                run.inputId(),
                summary,
                verdict,
                Excerpt.of(run.output(), LONGEST_SHOWN),
                Excerpt.of(run.errors(), LONGEST_SHOWN));
    }

    /** For a long list, which only links to the texts. */
    RunView withoutTexts() {
        return new RunView(
                number, inputId, summary, verdict, Excerpt.of(output.text(), 0), Excerpt.of(errors.text(), 0));
    }

    long characters() {
        return (long) output.text().length() + errors.text().length();
    }
}
