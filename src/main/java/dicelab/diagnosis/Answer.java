package dicelab.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that a program meant as its answer, and the fault of form that stood in their way.
 *
 * @param literal whether the numbers are the whole output, word for word
 * @param holdsRight whether the right answer is in the output, so that mending its form would be enough
 * @param quote a line that shows the fault; empty if none does
 */
record Answer(Sifted numbers, @Nullable FormFault fault, boolean literal, boolean holdsRight, String quote) {

    /** Linear in the text, which it reads a few times over. */
    static Answer in(Attempt attempt, Sifted right) {
        String text = attempt.output();
        Sifted words = new Sifted(attempt.input(), text, Sieve.WORDS);
        if (words.matches(right)) {
            return new Answer(words, null, true, true, "");
        }
        String wordy = firstLineWithWords(text);
        if (wordy.isEmpty()) {
            return amongNumbers(words, right);
        }
        Optional<FormFault> crash = FormFault.crashIn(text);
        if (crash.isPresent()) {
            Sifted printed = words.through(Sieve.NUMBER_LINES);
            return new Answer(
                    printed,
                    crash.get(),
                    false,
                    printed.matches(right),
                    lineAt(text, crash.get().signIn(text)));
        }
        return amongWords(words, right, wordy);
    }

    private static Answer amongNumbers(Sifted words, Sifted right) {
        if (words.count() < right.count()) {
            if (words.agreement(right) == words.count()) {
                return new Answer(words, FormFault.CUT_SHORT, true, false, "");
            }
            Sifted digits = words.through(Sieve.DIGITS);
            Sifted rightDigits = right.through(Sieve.DIGITS);
            boolean same = digits.count() == rightDigits.count() && words.hasDigitsOf(right);
            // One long number, where every right one is a single digit, can be taken apart even if it is wrong.
            if (same || (words.count() == 1 && digits.count() > 2 && rightDigits.count() == right.count())) {
                return new Answer(
                        same ? right : digits,
                        FormFault.RUN_TOGETHER,
                        false,
                        same,
                        words.quotes(0, 1).get(0));
            }
        } else if (words.count() > right.count() && right.count() > 0) {
            if (words.surrounds(right) || words.through(Sieve.LONE_NUMBERS).matches(right)) {
                return new Answer(words, FormFault.DEBUG_OUTPUT, true, true, "");
            }
        }
        return new Answer(words, null, true, false, "");
    }

    /** Lines of numbers are trusted before numbers inside words, which may be right by chance. */
    private static Answer amongWords(Sifted words, Sifted right, String quote) {
        List<Sifted> lines = List.of(words.through(Sieve.LONE_NUMBERS), words.through(Sieve.NUMBER_LINES));
        if (lines.stream().anyMatch(each -> each.matches(right) || each.surrounds(right))) {
            return new Answer(right, FormFault.DEBUG_OUTPUT, false, true, quote);
        }
        Sifted ends = words.through(Sieve.LINE_ENDS);
        return Stream.concat(lines.stream(), Stream.of(ends, words.through(Sieve.DIGIT_RUNS)))
                .filter(each -> each.count() == right.count())
                .findFirst()
                .or(() -> lines.stream().filter(each -> each.count() > 0).findFirst())
                .or(() -> Optional.of(ends).filter(each -> each.count() > 1))
                .map(meant -> new Answer(meant, FormFault.DEBUG_OUTPUT, false, meant.matches(right), quote))
                .orElse(new Answer(words, FormFault.NO_ANSWER, true, false, quote));
    }

    private static String firstLineWithWords(String text) {
        StringBuilder first = new StringBuilder();
        Sieve.lines(text, (from, to) -> {
            if (first.isEmpty() && !Sieve.onlyNumbers(text, from, to)) {
                first.append(Sifted.quote(text, from, to));
            }
        });
        return first.toString();
    }

    private static String lineAt(String text, int index) {
        StringBuilder line = new StringBuilder();
        Sieve.lines(text, (from, to) -> {
            if (from <= index && index < to) {
                line.append(Sifted.quote(text, from, to));
            }
        });
        return line.toString();
    }
}
