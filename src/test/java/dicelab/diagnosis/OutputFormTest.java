package dicelab.diagnosis;

import static dicelab.diagnosis.Classroom.ROLLING;
import static dicelab.diagnosis.Classroom.STACKING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.text.Language;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading an output in any state. The route prints 0 0 0 0 9 0 6 0, and its fourth command is blocked. */
class OutputFormTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 0 0 9 0 6 0",
                "\n\n0\r\n0\r\n0\r\n0\r\n9 \r\n0\r\n6\r\n0\r\n\r\n",
                "\uFEFF0\t0\r0\u00A00\u30009\u200B\n0\f6\u20280"
            })
    void whiteSpaceIsNeverAFault(String output) {
        assertThat(ROLLING.diagnose(Inputs.ROUTE, output).report())
                .isEqualTo(new Report(Verdict.CORRECT, null, List.of(), null));
        assertThat(Diagnosis.isRight(new Attempt(Inputs.read(Inputs.ROLLING, Inputs.ROUTE), output)))
                .isTrue();
    }

    @Test
    void anEmptyOutputCanBeRight() {
        String blocked = "1 1 0 0 2 / 0 / 1 3";
        assertThat(ROLLING.diagnose(blocked, " \n").report().verdict()).isEqualTo(Verdict.CORRECT);
        Report report = ROLLING.diagnose(blocked, "0\n0\n").report();
        assertThat(report)
                .isEqualTo(new Report(
                        Verdict.WRONG, 1, List.of(List.of("prints-when-blocked"), List.of("rolls-off-board")), null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start / 0 / 0 / 0 / 0 / 9 / 0 / 6 / 0 / done         | debug-output       |   | form-only
            x=1 y=1 / 0 / 0 / 0 / 0 / 9 / 0 / 6 / 0 / took 3     | debug-output       |   | form-only
            3 4 1 2 9 / 0 / 0 / 1 1 / 0 / 0 / 9 / 0 / 6 / 0      | debug-output       |   | form-only
            9 / 0 / 0 / 0 / 0 / 0 / 9 / 0 / 6 / 0 / 12           | debug-output       |   | form-only
            t=0 / t=0 / t=0 / t=0 / t=9 / t=0 / t=6 / t=0        | debug-output       |   | form-only
            [0, 0, 0, 0, 9, 0, 6, 0]                             | debug-output       |   | form-only
            start / 0 / 0 / 0 / 0 / 77 / 0 / 6 / 0               | debug-output       | 6 | wrong
            t=0 / t=0 / t=7                                      | debug-output       | 3 | wrong
            00009060                                             | run-together       |   | form-only
            00009061                                             | run-together       | 9 | wrong
            0 / 0                                                | cut-short          | 3 | wrong
            ''                                                   | cut-short          | 1 | wrong
            wrong answer                                         | no-answer          | 1 | wrong
            0 / Traceback (most recent call last): / IndexError  | index-out-of-range | 2 | crashed
            Exception in thread "main" java.lang.StackOverflowError | recursion-too-deep | 1 | crashed
            0 / 0 / Segmentation fault (core dumped)             | stack-trace        | 3 | crashed
            0 / RangeError: Invalid array length                 | stack-trace        | 2 | crashed
            0 0 0 0 09 0 6 0                                     |                    | 6 | wrong
            0 0 0 0 -9 0 6 0                                     |                    | 6 | wrong
            0 0 0 0 4294967305 0 6 0                             |                    | 6 | wrong
            """)
    void aFaultOfFormIsSaidAsSuch(String output, String fault, Integer step, String headline) {
        Diagnosis diagnosis = ROLLING.diagnose(Inputs.ROUTE, Inputs.lines(output));
        List<String> faults = fault == null ? List.of() : List.of(fault);
        assertThat(diagnosis.report())
                .isEqualTo(new Report(Verdict.WRONG, step, List.of(), null, faults, false, List.of()));
        assertThat(new Findings(diagnosis).headline().key()).isEqualTo("diagnosis.says." + headline);
        assertSpeaks(diagnosis);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "answer: 29",
                "27 / 28 / 26 / 29 / 25 / 28 / 29",
                "N? / 29",
                "29 / 0",
                "27 / 29 / 28",
                "best / 29 / 28"
            })
    void debugLinesAroundATowersAnswerBlameNoMistake(String output) {
        assertThat(STACKING.diagnose(Inputs.TOWER, Inputs.lines(output)).report())
                .isEqualTo(new Report(Verdict.WRONG, null, List.of(), null, List.of("debug-output"), false, List.of()));
    }

    @Test
    void aMistakeBehindDebugLinesIsToldButNotReportedAsExact() {
        Diagnosis diagnosis = ROLLING.checkUp(input -> "debug\n" + new RollingStudent("face-erased").run(input));
        assertThat(diagnosis.explanations()).map(Explanation::ids).containsExactly(List.of("face-erased"));
        assertThat(new Findings(diagnosis).conclusion().orElseThrow().in(Language.EN))
                .startsWith("With the fault of form set aside");
        assertThat(diagnosis.report().explanations()).isEmpty();
    }

    @Test
    void linesThatAMistakeAccountsForAreNoFaultOfForm() {
        String route = Inputs.lines("2 4 0 0 9 / 0 8 7 6 / 1 2 3 4 / 3 1 1 1 2 2 2 1 1");
        String output = new RollingStudent("prints-when-blocked").run(route);
        assertThat(output).endsWith(new RollingStudent().run(route));
        Report report = ROLLING.diagnose(route, output).report();
        assertThat(report.explanations()).containsExactly(List.of("prints-when-blocked"));
        assertThat(report.formFaults()).isEmpty();
    }

    @Test
    void aQuoteIsShortAndHarmlessInATerminal() {
        Diagnosis diagnosis = STACKING.diagnose(Inputs.TOWER, "\u001B[2J" + "a".repeat(5_000));
        assertThat(new Findings(diagnosis)
                        .fault(diagnosis.comparisons().get(0))
                        .orElseThrow()
                        .quote())
                .isEqualTo("\uFFFD[2J" + "a".repeat(96) + "…");
    }

    @Test
    void aLargeSearchIsCutShortAndSaysSo() {
        String tower = Inputs.randomTower(1, 100_000);
        Diagnosis unexplained = STACKING.diagnose(tower, "7");
        assertThat(unexplained.report().searchCutShort()).isTrue();
        assertThat(new Findings(unexplained).caveats().get(0).in(Language.EN)).startsWith("The search was cut short");

        Report single = STACKING.diagnose(tower, new StackingStudent("face-from-first-die").run(tower))
                .report();
        assertThat(single).isEqualTo(new Report(Verdict.WRONG, null, List.of(List.of("face-from-first-die")), null));
    }

    @Property(tries = 1_000, seed = "8")
    void anyTextGetsADiagnosisThatCanBeTold(
            @ForAll Classroom room,
            @ForAll long seed,
            @ForAll @StringLength(max = 12) @Chars({'0', '0', '6', '9', ' ', '\n', '-', 'a', '가'}) String output) {
        String input = room.randomInput(seed, 1 + Math.floorMod(seed, 5));
        List<String> right = room.program(List.of()).apply(input).lines().toList();
        List<String> words = output.replace(' ', '\n')
                .lines()
                .filter(word -> !word.isEmpty())
                .toList();
        Diagnosis diagnosis = room.diagnose(input, output);
        assertThat(diagnosis.report().verdict()).isEqualTo(words.equals(right) ? Verdict.CORRECT : Verdict.WRONG);
        assertSpeaks(diagnosis);
    }

    private static void assertSpeaks(Diagnosis diagnosis) {
        Findings findings = new Findings(diagnosis);
        Comparison comparison = diagnosis.comparisons().get(0);
        for (Language language : Language.values()) {
            StringBuilder told = new StringBuilder();
            findings.fault(comparison)
                    .ifPresent(fault -> told.append(fault.sentence().in(language)));
            findings.parting(comparison)
                    .ifPresent(parting -> told.append(parting.sentence().in(language)));
            findings.conclusion().ifPresent(conclusion -> told.append(conclusion.in(language)));
            for (Explanation explanation : diagnosis.explanations()) {
                told.append(findings.slip(explanation)
                        .exhibit()
                        .figure()
                        .apply(language)
                        .html());
            }
            assertThat(told).isNotEmpty().doesNotContain("{");
        }
    }
}
