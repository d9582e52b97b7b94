package dicelab.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outputs of words and long numbers. A slash stands for a line end. */
class TokensTest {
    private static final TokenPuzzle WORDS = TokenPuzzle.words(Feature.MISTAKES);
    private static final TokenPuzzle LONGS = new TokenPuzzle(
            n -> Long.toString(250L * n * n), n -> Integer.toString(250 * n * n), Set.of(Feature.MISTAKES));

    @ParameterizedTest
    @CsvSource({
        "yes yes no, CORRECT, '', false",
        "no/no/yes, WRONG, '', true",
        "YES/YES/NO, WRONG, letter-case, false",
        "yes/yes/not, WRONG, '', false",
        "1/1/0, WRONG, '', false",
        "no/yes/yes/no, WRONG, '', false",
        "yes/yes, WRONG, cut-short, false",
        "yesyesno, WRONG, run-together, false",
        "n = 2/yes/n = 4/yes/n = 5/no, WRONG, debug-output, false",
        "n = 2/no/no/yes, WRONG, debug-output, true",
        "Case 1: yes/Case 2: yes/Case 3: no, WRONG, debug-output, false",
        "yes/IndexError: list index out of range, WRONG, index-out-of-range, false"
    })
    void wordsAreComparedAsWords(String output, Verdict verdict, String fault, boolean explained) {
        Diagnosis diagnosis = diagnose(WORDS, WORDS.input(2, 4, 5), output);

        assertThat(diagnosis.report().verdict()).isEqualTo(verdict);
        assertThat(String.join(" ", diagnosis.report().formFaults())).isEqualTo(fault);
        assertThat(diagnosis.explanations()).hasSize(explained ? 1 : 0);
        Findings findings = new Findings(diagnosis);
        findings.fault(diagnosis.comparisons().get(0))
                .ifPresent(found -> assertThat(found.sentence().in(Language.EN)).doesNotContain("number", "digit"));
        findings.conclusion()
                .ifPresent(found -> assertThat(found.in(Language.EN)).doesNotContain("number"));
    }

    @ParameterizedTest
    @CsvSource({
        "250000000000000, CORRECT, '', false, false",
        "250000000000001, WRONG, '', false, false",
        "-1794967296, WRONG, '', false, false",
        "7/250000000000000/8, WRONG, debug-output, true, false",
        "7/250000000000001/8, WRONG, '', false, false",
        "sum = 250000000000000, WRONG, debug-output, true, false",
        "sum = -250000000000000, WRONG, debug-output, false, false",
        "WRAPPED, WRONG, '', false, true",
        "sum = WRAPPED, WRONG, debug-output, false, true"
    })
    void longNumbersAreComparedWhole(
            String output, Verdict verdict, String fault, boolean formOnly, boolean explained) {
        String wrapped = LONGS.wrong().apply(1_000_000);
        Diagnosis diagnosis = diagnose(LONGS, LONGS.input(1_000_000), output.replace("WRAPPED", wrapped));

        assertThat(diagnosis.report().verdict()).isEqualTo(verdict);
        assertThat(String.join(" ", diagnosis.report().formFaults())).isEqualTo(fault);
        assertThat(new Findings(diagnosis).headline().key().endsWith("form-only"))
                .isEqualTo(formOnly);
        assertThat(diagnosis.explanations()).hasSize(explained ? 1 : 0);
    }

    @Test
    void anOutputMayHaveMoreTokensThanTheInputHasSteps() {
        TokenPuzzle puzzle = new TokenPuzzle(n -> "a b c", n -> "a b d e f g", Set.of(Feature.MISTAKES));
        Input input = puzzle.input(1);

        assertThat(Diagnosis.isRight(new Attempt(input, "a b c"))).isTrue();
        assertThat(Diagnosis.isRight(new Attempt(input, "a b d"))).isFalse();
        assertThat(diagnose(puzzle, input, "a b d e f g").explanations()).hasSize(1);
        assertThat(diagnose(puzzle, input, "a b d e f h").explanations()).isEmpty();
    }

    @Test
    void theLastOfManyWordsCounts() {
        Input input = WORDS.input(IntStream.range(0, 200_000).toArray());
        Diagnosis diagnosis = diagnose(WORDS, input, "yes/no/".repeat(99_999) + "yes/yes");

        assertThat(diagnosis.firstWrong().orElseThrow().partingLine()).isEqualTo(199_999);
    }

    @Test
    void aFailureIsShrunkToItsFirstWrongLineWithNoCatalogue() throws Exception {
        TokenPuzzle puzzle =
                new TokenPuzzle(n -> n % 2 == 0 ? "is even" : "is odd", n -> "", Set.of(Feature.GENERATOR));
        Runner alwaysEven = (input, limit, stage) -> new Execution(
                input, Execution.Ending.FINISHED, 0, "is even\n".repeat(input.steps()), "", Duration.ZERO);

        Report report = Trial.of(puzzle, 1, Duration.ofSeconds(1), alwaysEven).report();

        assertThat(report.counterexample()).isEqualTo("1\n7\n");
        assertThat(report.explanations()).isEmpty();
    }

    @Test
    void aMistakePrintsItsWords() {
        assertThat(WORDS.outputs(WORDS.input(2, 5))).containsExactly("no\nyes\n".getBytes(UTF_8));
    }

    private static Diagnosis diagnose(TokenPuzzle puzzle, Input input, String output) {
        return Diagnosis.of(puzzle, List.of(new Attempt(input, output.replace('/', '\n'))));
    }
}
