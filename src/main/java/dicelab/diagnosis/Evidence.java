package dicelab.diagnosis;

import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How much some outputs say against a model, in bits: each bit halves the chance that an unrelated bug would depart from
 * that model in just this way. It errs low, since one slip can spoil many lines.
 */
final class Evidence {
    /** More than any explanation costs. */
    private static final double PLENTY = 200;

    private static final double BITS_OF_A_LENGTH = 3;
    private static final double BITS_OF_A_NUMBER = 2;
    private static final double BITS_OF_A_WORD = 1.5;

    /** Only floating point prints one, and its digits must be right as well. */
    private static final double BITS_OF_AN_EXPONENT = 10;

    /** Any lost or unset value prints 0. */
    private static final double BITS_OF_A_ZERO = 1;

    /** The most that a run gains from being one of a few wrong ones among many. A line gains half as much. */
    private static final double BITS_OF_RARITY = 2;

    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,40}");
    private static final Pattern WITH_EXPONENT = Pattern.compile("-?[0-9](\\.[0-9]{1,40})?[eE]\\+?[0-9]{1,3}");

    private Evidence() {}

    /** For printouts of different inputs. Of the blank ones, only the first that is wrong counts. */
    static double against(Model model, List<Printout> printouts) {
        double bits = 0;
        int wrong = 0;
        boolean blankSeen = false;
        for (int i = 0; i < printouts.size() && bits < PLENTY; i++) {
            Printout printout = printouts.get(i);
            double more = blankSeen && isBlank(printout) ? 0 : against(model.tokens(printout.input()), printout);
            blankSeen |= more > 0 && isBlank(printout);
            bits += more;
            wrong += more > 0 ? 1 : 0;
        }
        return wrong == 0 ? 0 : bits + wrong * Math.min(BITS_OF_RARITY, log2((double) printouts.size() / wrong));
    }

    /** 0 only if the printout is these tokens. A line too many or too few counts once, and not for all that it shifts. */
    static double against(List<String> expected, Printout printout) {
        int from = agreement(expected, printout);
        int expectedEnd = expected.size();
        int end = printout.lines();
        double bits = end == expectedEnd ? 0 : BITS_OF_A_LENGTH;
        if (end > expectedEnd + printout.input().steps()) {
            return bits;
        }
        while (Math.min(end, expectedEnd) > from
                && expected.get(expectedEnd - 1).equals(printout.token(end - 1))) {
            end--;
            expectedEnd--;
        }
        // A wrong value is printed each time that it comes round, and is news only once.
        Set<List<String>> seen = new HashSet<>();
        int wrong = 0;
        for (int line = from; line < Math.min(end, expectedEnd) && bits < PLENTY; line++) {
            String right = expected.get(line);
            String given = printout.token(line);
            if (!given.equals(right)) {
                wrong++;
                bits += seen.add(List.of(right, given)) ? surprise(right, given, printout.input()) : 0;
            }
        }
        // Where few lines are wrong, it is news which ones.
        bits += wrong == 0 ? 0 : seen.size() * Math.min(BITS_OF_RARITY, log2((double) expected.size() / wrong)) / 2;
        // Lines that have only moved up are not wrong numbers. What is foretold is how many are missing.
        return onlyLeavesOut(expected, printout)
                ? Math.min(bits, BITS_OF_A_LENGTH + log2(expected.size() - printout.lines()))
                : bits;
    }

    private static boolean onlyLeavesOut(List<String> expected, Printout printout) {
        if (printout.lines() >= expected.size()) {
            return false;
        }
        int found = 0;
        for (int line = 0; line < expected.size() && found < printout.lines(); line++) {
            found += expected.get(line).equals(printout.token(found)) ? 1 : 0;
        }
        return found == printout.lines();
    }

    /** Nothing, or a lone 0 that is no verdict: what a program prints that is broken in any way, or not yet written. */
    static boolean isBlank(Printout printout) {
        return printout.lines() == 0
                || (printout.lines() == 1
                        && printout.token(0).equals("0")
                        && !printout.input().asksForVerdicts());
    }

    /** How many lines agree before the first that does not. */
    static int agreement(List<String> expected, Printout printout) {
        int most = Math.min(expected.size(), printout.lines());
        int line = 0;
        while (line < most && expected.get(line).equals(printout.token(line))) {
            line++;
        }
        return line;
    }

    static double log2(double number) {
        return Math.log(number) / Math.log(2);
    }

    /** Many bugs are off by a little, and bugs of one kind are off by much the same, so distance counts by its root. */
    private static double surprise(String right, String given, Input input) {
        if (WITH_EXPONENT.matcher(given).matches()) {
            return BITS_OF_AN_EXPONENT;
        }
        if (!NUMBER.matcher(right).matches() || !NUMBER.matcher(given).matches()) {
            return BITS_OF_A_WORD;
        }
        if (given.equals("0")) {
            return input.asksForVerdicts() ? BITS_OF_A_WORD : BITS_OF_A_ZERO;
        }
        if (input.asksForVerdicts()) {
            return BITS_OF_A_NUMBER;
        }
        double distance =
                new BigInteger(given).subtract(new BigInteger(right)).abs().doubleValue();
        return BITS_OF_A_NUMBER + log2(Math.max(1, distance)) / 2;
    }
}
