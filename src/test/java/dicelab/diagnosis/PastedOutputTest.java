package dicelab.diagnosis;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.text.Language;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What people really paste. The tower's answer is 29, and TYPED stands for its lines. */
class PastedOutputTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TYPED / ANSWER",
                "ANSWER /  / Process finished with exit code 0",
                "C:\\Python\\python.exe C:\\work\\a.py / TYPED / ANSWER / 종료 코드 0(으)로 완료된 프로세스",
                "PS C:\\work> py a.py / TYPED / ANSWER / PS C:\\work>",
                "kim@lab:~/dice$ ./a.out < 1.in / ANSWERkim@lab:~/dice$",
                "ANSWER / -------------------------------- / Process exited after 2.1 seconds with return value 0"
                        + " / 계속하려면 아무 키나 누르십시오 . . .",
                "dbg 5 6 4 / dbg: 6, 1, 5 / ANSWER"
            })
    void whatTheProgramDidNotAnswerIsSetAside(String paste) {
        ProgramDiagnosis right = tower(paste.replace("ANSWER", "29"));
        assertThat(right.verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(right.findings().caveats()).isNotEmpty();

        ProgramDiagnosis wrong = tower(paste.replace("ANSWER", "77"));
        assertThat(parting(wrong)).isEqualTo("The answer is 29, but your program printed 77.");
        assertThat(wrong.report().summary().formFaults()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            29.0            | decimal-point |
            77.00           | decimal-point | printed 77.
            28.5            |               | printed 28.5.
            2.9e+01         |               | printed 2.9e+01.
            answer: 29.0    | debug-output  |
            answer: 28.5    | debug-output  | printed 28.5.
            none            | cut-short     | printed nothing.
            None            | empty-value   | printed None.
            what?           | no-answer     | printed what?.
            7 / 8 / 9       |               | holds 3 values.
            """)
    void aNumberIsQuotedWhole(String paste, String fault, String told) {
        ProgramDiagnosis diagnosis = tower(paste);

        assertThat(diagnosis.report().summary().formFaults()).isEqualTo(fault == null ? List.of() : List.of(fault));
        assertThat(parting(diagnosis)).matches(sentence -> told == null ? sentence.isEmpty() : sentence.endsWith(told));
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "None", "“none”", "없음"})
    void noneIsRightWhereNothingShouldBePrinted(String paste) {
        assertThat(Runs.ofPaste(ROLLING, "1 1 0 0 2 / 0 / 1 3", paste).verdict())
                .isEqualTo(Verdict.CORRECT);
    }

    @Test
    void linesFromBlockedCommandsAreNoDebugLines() {
        ProgramDiagnosis diagnosis =
                Runs.ofPaste(ROLLING, "2 3 0 0 8 / 0 4 7 / 5 2 9 / 1 1 1 4 4 2 2 3", "0 0 0 0 0 0 9 0");
        Report report = diagnosis.report().summary();

        assertThat(report.explanations()).contains(List.of("prints-when-blocked"));
        assertThat(report.formFaults()).isEmpty();
        assertThat(report.firstWrongStep()).isEqualTo(3);
        assertThat(parting(diagnosis)).contains("command 3, which should print nothing");
    }

    @Test
    void aQuarterOfTheLinesIsToldAsThat() {
        Input route = Inputs.read(ROLLING, Inputs.ROUTE);
        ProgramDiagnosis diagnosis = Runs.ofPaste(ROLLING, Inputs.text(route), "0\n77\n");

        assertThat(parting(diagnosis)).startsWith("The output has 2 lines and should have 8.");
        assertThat(diagnosis.findings().conclusion().orElseThrow().in(Language.EN))
                .doesNotContain("too little");
    }

    @Test
    void twoBoxesThatAreSwappedBlameNoMistake() {
        List<Input> towers = IntStream.of(14, 16, 18)
                .mapToObj(dice -> STACKING.generator().generate(1, dice))
                .toList();
        List<Execution> pastes = IntStream.range(0, 3)
                .mapToObj(i ->
                        ProgramRuns.pasted(new Attempt(towers.get(i), Inputs.output(towers.get(i < 2 ? 1 - i : i)))))
                .toList();
        ProgramDiagnosis diagnosis = ProgramDiagnosis.of(STACKING, ProgramRuns.of(pastes));

        assertThat(diagnosis.outputs().explanations()).isEmpty();
        assertThat(diagnosis.failures()).extracting(ProgramFailure::cause).containsExactly("outputs-swapped");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Traceback (most recent call last): / File "C:\\w\\a.py", line 20, in <module> / go() / File "C:\\w\\a.py", line 7, in go / d[6] / IndexError: list index out of range | index-out-of-range | 7 | d[6]
            Traceback (most recent call last): / File "a.py", line 3, in f / copy.deepcopy(d) / File "/usr/lib/python3.11/copy.py", line 146, in deepcopy / RecursionError: maximum recursion depth exceeded | recursion-too-deep | 3 | copy.deepcopy(d)
            Exception in thread "main" java.lang.NumberFormatException: For input string: "" / at java.base/java.lang.Integer.parseInt(Integer.java:678) / at 백준.주사위.main(주사위.java:12) | not-a-number | 12 |
            Exception in thread "main" java.lang.ExceptionInInitializerError / at A.main(A.java:2) / Caused by: java.lang.NullPointerException / at B.<clinit>(A.java:9) | no-value | 9 |
            Exception in thread "main" java.util.NoSuchElementException / at java.util.StringTokenizer.nextToken(StringTokenizer.java:349) / at MainKt.main(Main.kt:5) | nothing-to-read | 5 |
            /w/a.js:8 / if (map[r][c]) { / ^ /  / TypeError: Cannot read properties of undefined (reading '0') / at Object.<anonymous> (/w/a.js:8:11) / at Module._compile (node:internal/modules/cjs/loader:1256:14) | index-out-of-range | 8 | if (map[r][c]) {
            ==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1 / #0 0x55 in main /w/a.cpp:14 | index-out-of-range | 14 |
            Process finished with exit code -1073741819 (0xC0000005) | bad-memory-access | |
            29 / Process finished with exit code 3 | exit-status | |
            """)
    void aTraceGivesItsCauseAndTheStudentsOwnLine(String trace, String cause, Integer line, String text) {
        ProgramFailure failure = tower(trace).failures().get(0);

        assertThat(failure.cause()).isEqualTo(cause);
        assertThat(failure.line()).isEqualTo(line);
        assertThat(failure.lineText()).isEqualTo(text == null ? "" : text);
        assertThat(failure.title().in(Language.KO) + failure.advice().in(Language.KO))
                .contains("런타임 에러");
    }

    private static ProgramDiagnosis tower(String paste) {
        return Runs.ofPaste(STACKING, Inputs.TOWER, paste.replace(" / ", "\n").replace("TYPED", Inputs.TOWER));
    }

    private static String parting(ProgramDiagnosis diagnosis) {
        return diagnosis
                .findings()
                .parting(diagnosis.outputs().comparisons().get(0))
                .map(parting -> parting.sentence().in(Language.EN))
                .orElse("");
    }
}
