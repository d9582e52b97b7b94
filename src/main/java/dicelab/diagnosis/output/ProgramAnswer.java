package dicelab.diagnosis.output;

import dicelab.Internal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tokens that a program meant as its answer, and the fault of form that stood in their way.
 *
 * @param literal whether the tokens are the whole output, word for word
 * @param holdsRight whether the right answer is in the output, so that mending its form would be enough
 * @param quote a line that shows the fault; empty if none does
 */
@Internal
public record ProgramAnswer(
        OutputTokens tokens, @Nullable FormFault fault, boolean literal, boolean holdsRight, String quote) {

    private static final List<String> EMPTY_VALUES =
            List.of("None", "null", "undefined", "NaN", "nan", "Infinity", "-Infinity", "inf", "-inf", "kotlin.Unit");

    /** Linear in the text, which it reads a few times over. */
    public static ProgramAnswer in(String text, OutputTokens right) {
        OutputTokens all = OutputTokens.printed(text, right);
        if (all.matches(right)) {
            return new ProgramAnswer(all, null, true, true, "");
        }
        if (isInCharacterCodes(text, right)) {
            // A digit has a code too, but may just be a wrong answer, so it stays as it is.
            boolean digits = text.chars().anyMatch(Character::isDigit);
            return new ProgramAnswer(digits ? all : right, FormFault.CHARACTER_CODES, digits, true, "");
        }
        return inWrong(text, all, right);
    }

    private static ProgramAnswer inWrong(String text, OutputTokens all, OutputTokens right) {
        boolean inWords = right.hasWords();

        String wordy = firstLine(text, (from, to) -> !TokenRule.onlyNumbers(text, from, to));
        Optional<Crash> crash = wordy.isEmpty() ? Optional.empty() : Crash.in(text);
        if (crash.isPresent()) {
            OutputTokens printed = all.through(inWords ? TokenRule.LETTER_LINES : TokenRule.NUMBER_LINES);
            return new ProgramAnswer(
                    printed,
                    crash.get().cause().asFault(),
                    false,
                    printed.matches(right),
                    crash.get().message());
        }
        if (inWords) {
            return WordAnswers.in(text, all, right);
        }
        if (wordy.isEmpty()) {
            return amongNumbers(all, right);
        }
        if (firstLine(text, (from, to) -> !TokenRule.onlyNumbers(text, from, to) && !isEmptyValue(text, from, to))
                .isEmpty()) {
            // With just enough lines it stands in place of numbers, and otherwise beside them.
            OutputTokens meant = all.count() == right.count() ? all : all.through(TokenRule.NUMBER_LINES);
            return new ProgramAnswer(
                    meant, FormFault.EMPTY_VALUE, meant.count() == all.count(), meant.matches(right), wordy);
        }
        if (!firstLine(text, (from, to) -> !TokenRule.onlyDecimals(text, from, to))
                .isEmpty()) {
            return amongWords(all, right, wordy);
        }
        OutputTokens whole = all.through(TokenRule.WITHOUT_POINT_ZERO);
        return whole.hasCharactersOf(all)
                ? new ProgramAnswer(all, null, true, false, "")
                : new ProgramAnswer(whole, FormFault.DECIMAL_POINT, false, whole.matches(right), wordy);
    }

    /** Whether it holds an answer that a mistake could explain. A crash leaves too little, and words are none. */
    public boolean isAnswer() {
        return !(crashed() || fault == FormFault.NO_ANSWER || (fault == FormFault.EMPTY_VALUE && literal));
    }

    public boolean crashed() {
        return fault != null && fault.isCrash();
    }

    /** The same answer, from an output that held more than was read. */
    public ProgramAnswer besideDebugOutput() {
        return new ProgramAnswer(tokens, crashed() ? fault : FormFault.DEBUG_OUTPUT, false, holdsRight, quote);
    }

    private static boolean isInCharacterCodes(String text, OutputTokens right) {
        if (right.count() == 0 || text.length() > 3L * right.count()) {
            return false;
        }
        String codes = text.chars()
                .filter(code -> code != '\n' && code != '\r')
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        return OutputTokens.printed(codes, right).matches(right);
    }

    private static boolean isEmptyValue(String text, int from, int to) {
        return EMPTY_VALUES.stream().anyMatch(word -> word.length() == to - from && text.startsWith(word, from));
    }

    private static ProgramAnswer amongNumbers(OutputTokens words, OutputTokens right) {
        if (words.count() < right.count()) {
            if (words.agreement(right) == words.count()) {
                return new ProgramAnswer(words, FormFault.CUT_SHORT, true, false, "");
            }
            OutputTokens digits = words.through(TokenRule.DIGITS);
            OutputTokens rightDigits = right.through(TokenRule.DIGITS);
            boolean same = digits.count() == rightDigits.count() && words.hasCharactersOf(right);
            // One long number, where every right one is a single digit, can be taken apart even if it is wrong.
            if (same || (words.count() == 1 && digits.count() > 2 && rightDigits.count() == right.count())) {
                return new ProgramAnswer(
                        same ? right : digits,
                        FormFault.RUN_TOGETHER,
                        false,
                        same,
                        words.quotes(0, 1).get(0));
            }
        } else if (words.count() > right.count() && right.count() > 0) {
            OutputTokens lone = words.through(TokenRule.LONE_NUMBERS);
            // Just enough lines hold one number, so those that hold several are not part of the answer.
            if (lone.count() == right.count()) {
                return new ProgramAnswer(lone, FormFault.DEBUG_OUTPUT, false, lone.matches(right), "");
            }
            if (words.surrounds(right)) {
                return new ProgramAnswer(words, FormFault.DEBUG_OUTPUT, true, true, "");
            }
        }
        return new ProgramAnswer(words, null, true, false, "");
    }

    /** Lines of numbers are trusted before numbers inside words, which may be right by chance. */
    private static ProgramAnswer amongWords(OutputTokens words, OutputTokens right, String quote) {
        List<OutputTokens> lines =
                List.of(words.through(TokenRule.LONE_NUMBERS), words.through(TokenRule.NUMBER_LINES));
        if (lines.stream().anyMatch(each -> each.matches(right) || each.surrounds(right))) {
            return new ProgramAnswer(right, FormFault.DEBUG_OUTPUT, false, true, quote);
        }
        OutputTokens ends = words.through(TokenRule.LINE_ENDS);
        if (ends.hasCharactersOf(words)) {
            // Nothing stands beside numbers such as 1,000, which are only wrong.
            return new ProgramAnswer(words, null, true, false, "");
        }
        return Stream.concat(lines.stream(), Stream.of(ends, words.through(TokenRule.DIGIT_RUNS)))
                .filter(each -> each.count() == right.count())
                .findFirst()
                .or(() -> lines.stream().filter(each -> each.count() > 0).findFirst())
                .or(() -> Optional.of(ends).filter(each -> each.count() > 1))
                .map(meant -> new ProgramAnswer(meant, FormFault.DEBUG_OUTPUT, false, meant.matches(right), quote))
                .orElse(new ProgramAnswer(words, FormFault.NO_ANSWER, true, false, quote));
    }

    /** Asks about the line from one index up to another. */
    @FunctionalInterface
    interface LineTest {
        boolean passes(int from, int to);
    }

    /** The first line whose bounds pass the test, as a quote; empty if none does. */
    static String firstLine(String text, LineTest test) {
        StringBuilder first = new StringBuilder();
        TokenRule.lines(text, (from, to) -> {
            if (first.isEmpty() && test.passes(from, to)) {
                first.append(OutputTokens.quote(text, from, to));
            }
        });
        return first.toString();
    }
}
