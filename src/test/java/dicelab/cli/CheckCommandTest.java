package dicelab.cli;

import static dicelab.diagnosis.RollingStudent.ROUTE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.diagnosis.RollingStudent;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private String input;

    @BeforeEach
    void writeInput(@TempDir Path folder) throws IOException {
        input = Files.writeString(folder.resolve("route.in"), ROUTE).toString();
    }

    private Outcome check(String output, Language language) {
        return Outcome.fed(output.getBytes(UTF_8), language, "check", "rolling", input, "-");
    }

    @Test
    void aWrongOutputIsToldWithItsStepItsMistakeAndItsSlip() {
        Outcome outcome = check(new RollingStudent("cell-not-cleared").run(ROUTE), Language.EN);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).startsWith("""
                Likely cause: The cell is not cleared
                Command 21 should print 4 (line 20 of the output), but your program printed 2.

                All of the output is consistent with this mistake.
                  - The cell is not cleared (cell-not-cleared)
                    Look at the branch for a cell that is not 0: after the bottom face takes its value, the cell must become 0.
                  Where one such program first goes wrong: At command 1 (south), cell (2, 2) holds 9 instead of 0.
                  Such a program goes wrong at command 1, but its output shows that only at command 21.
                """);
    }

    @Test
    void itSpeaksKorean() {
        assertThat(check(new RollingStudent("cell-not-cleared").run(ROUTE), Language.KO)
                        .out())
                .contains("21번째 명령에서 4를 출력해야 하는데", "칸을 0으로 만들지 않음", "칸 (2, 2)의 수가 0이 아닌 9입니다");
    }

    @Test
    void jsonIsOneLine() {
        byte[] output = new RollingStudent("prints-bottom", "cell-not-cleared")
                .run(ROUTE)
                .getBytes(UTF_8);
        Outcome outcome = Outcome.fed(output, Language.EN, "check", "rolling", input, "-", "--json");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out())
                .hasLineCount(1)
                .startsWith("""
                        {"verdict":"wrong","firstWrongStep":1,"explanations":[["cell-not-cleared","prints-bottom"]],\
                        "counterexample":null,"formFaults":[],"searchCutShort":false,"alsoFits":[],"confidence":""")
                .contains("\"failures\":[{\"kind\":\"wrong\"")
                .endsWith("}\n");
    }

    @Test
    void aRightOutputFromPowerShellSucceeds() {
        byte[] output = ("\uFEFF" + new RollingStudent().run(ROUTE).replace("\n", "\r\n")).getBytes(UTF_16LE);
        Outcome outcome = Outcome.fed(output, Language.EN, "check", "rolling", input, "-");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).startsWith("The output is right\n");
    }

    @Test
    void badUsageAndBadInputEndWithStatusTwo() {
        assertThat(Outcome.of("check", "rolling", input).status()).isEqualTo(2);
        assertThat(Outcome.of("check", "stacking", input, input).status()).isEqualTo(2);
        assertThat(Outcome.of("check", "rolling", input, "absent.txt"))
                .isEqualTo(new Outcome(2, "", "Cannot read the file “absent.txt”.\n"));
        assertThat(Outcome.of("check", "rolling", "-", "-"))
                .isEqualTo(new Outcome(2, "", "Only one of the two files can be standard input.\n"));
    }
}
