package dicelab.diagnosis.output;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the answer where the right output has words. Any word may then be meant as an answer, and is no fault of form. */
final class WordAnswers {

    /** A value that was printed as it is, and would be no answer in lower case either. */
    private static final Pattern PYTHON_VALUE = Pattern.compile("\\b(True|False|None)\\b");

    private WordAnswers() {}

    static ProgramAnswer in(String text, OutputTokens all, OutputTokens right) {
        if (all.count() < right.count()) {
            if (all.agreement(right) == all.count()) {
                return new ProgramAnswer(all, FormFault.CUT_SHORT, true, false, "");
            }
            if (all.hasCharactersOf(right)) {
                return new ProgramAnswer(
                        right,
                        FormFault.RUN_TOGETHER,
                        false,
                        true,
                        all.quotes(0, 1).get(0));
            }
        }
        return behindDebugOutput(text, all, right)
                .or(() -> inLowerCase(text, all, right))
                .orElse(new ProgramAnswer(all, null, true, false, ""));
    }

    /** Just enough words, of which some have capitals though no right one has. */
    private static Optional<ProgramAnswer> inLowerCase(String text, OutputTokens all, OutputTokens right) {
        if (all.count() != right.count()
                || !TokenRule.onlyLetters(text, 0, text.length())
                || PYTHON_VALUE.matcher(text).find()
                || hasCapitals(String.join("", right.quotes(0, right.count())))) {
            return Optional.empty();
        }
        String quote = ProgramAnswer.firstLine(text, (from, to) -> hasCapitals(text.substring(from, to)));
        OutputTokens meant = OutputTokens.printed(text.toLowerCase(Locale.ROOT), right);
        return Optional.of(new ProgramAnswer(meant, FormFault.LETTER_CASE, false, meant.matches(right), quote))
                .filter(answer -> !quote.isEmpty());
    }

    private static boolean hasCapitals(String words) {
        return words.chars().anyMatch(Character::isUpperCase);
    }

    /** Digits and punctuation tell debug output from an answer of letters alone. */
    private static Optional<ProgramAnswer> behindDebugOutput(String text, OutputTokens all, OutputTokens right) {
        if (all.count() <= right.count()
                || !right.through(TokenRule.LETTER_LINES).matches(right)) {
            return Optional.empty();
        }
        String quote = ProgramAnswer.firstLine(text, (from, to) -> !TokenRule.onlyLetters(text, from, to));
        if (quote.isEmpty()) {
            return Optional.empty();
        }
        // The last word of a line may be anything, so it counts only if it is right.
        return Stream.of(TokenRule.LETTER_LINES, TokenRule.LAST_TOKENS)
                .flatMap(rule -> Stream.of(all.through(rule))
                        .filter(meant ->
                                rule == TokenRule.LETTER_LINES ? meant.count() == right.count() : meant.matches(right)))
                .findFirst()
                .map(meant -> new ProgramAnswer(meant, FormFault.DEBUG_OUTPUT, false, meant.matches(right), quote));
    }
}
