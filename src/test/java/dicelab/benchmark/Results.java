package dicelab.benchmark;

import java.util.Arrays;
import java.util.Locale;

/** Prints each figure beside its target, as a row of a Markdown table. */
final class Results {
    private boolean allMet = true;

    Results() {
        System.out.println("| Work | Measured | Target |\n|---|---|---|");
    }

    void add(String work, String target, boolean met, String format, Object... figures) {
        allMet &= met;
        String measured = String.format(Locale.ROOT, format, figures);
        System.out.println("| " + work + " | " + measured + " | " + target + (met ? " |" : ": **missed** |"));
    }

    boolean allMet() {
        return allMet;
    }

    static double median(double[] values) {
        return Arrays.stream(values)
                .sorted()
                .skip(values.length / 2)
                .findFirst()
                .orElseThrow();
    }
}
