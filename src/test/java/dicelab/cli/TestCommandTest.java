package dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dicelab.Inputs;
import dicelab.Programs;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The test command on real processes. They are shell and awk scripts, which start quickly. */
@Timeout(120)
class TestCommandTest {
    private static final String RIGHT_STACKING = """
            BEGIN { split("6 4 5 2 3 1", opposite) }
            NR > 1 {
                for (f = 1; f <= 6; f++) over[$f] = $opposite[f]
                for (s = 1; s <= 6; s++) {
                    bottom = NR == 2 ? $s : top[s]
                    top[s] = over[bottom]
                    total[s] += bottom + top[s] == 11 ? 4 : bottom == 6 || top[s] == 6 ? 5 : 6
                }
            }
            END { for (s = 1; s <= 6; s++) if (total[s] > best) best = total[s]; print best }
            """;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsAShell() {
        Programs.require("sh");
        Programs.require("awk");
    }

    @Test
    void passesARightProgramAndKeepsQuietOffATerminal() {
        Outcome outcome = Outcome.of("test", "stacking", "--", "awk", RIGHT_STACKING);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).matches("Correct on all 2\\d\\d inputs.*\n");
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void printsOnlyTheJsonOfAWrongProgram() throws IOException {
        Outcome outcome =
                Outcome.of("test", "stacking", "--json", "--", "awk", RIGHT_STACKING.replace("? 4 :", "? 5 :"));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).hasLineCount(1);
        JsonNode report = new ObjectMapper().readTree(outcome.out());
        assertThat(report.get("verdict").asText()).isEqualTo("wrong");
        assertThat(report.get("explanations")).hasToString("[[\"never-four\"]]");
        assertThat(Inputs.read(Inputs.STACKING, report.get("counterexample").asText())
                        .steps())
                .isEqualTo(5);
    }

    @Test
    void reportsAFaultOfForm() {
        Outcome outcome =
                Outcome.of("test", "stacking", "--json", "--", "awk", "BEGIN { print \"ready\" }\n" + RIGHT_STACKING);

        assertThat(outcome.out()).contains("\"verdict\":\"wrong\"").doesNotContain("\"formFaults\":[]");
    }

    @Test
    void showsTheInputAndBothOutputsOfAProgramThatNeverReads() {
        assertThat(shell("stacking", "echo 29").out())
                .startsWith("Wrong answer")
                .contains("Does it read standard input")
                .contains("way):\n1\n1 2 3 4 5 6\n\nExpected output:\n6\n\nYour output:\n29\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo oops >&2; exit 7 | 5   | crash   | exit status 7               | 종료 코드 7로
            kill -SEGV $$         | 5   | crash   | segmentation fault          | 세그멘테이션 오류
            sleep 60              | 0.2 | timeout | still running after 0.2 s   | 0.2초가 지나도
            yes                   | 30  | wrong   | printed more than 1 MiB     | 1 MiB 넘게 출력
            yes >&2               | 30  | timeout | wrote more than 256 MiB     | 256 MiB 넘게
            """)
    void tellsEachWayToFailApart(String script, String timeout, String verdict, String english, String korean) {
        Outcome outcome = shell("stacking", script, "--timeout", timeout);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains(english).hasSizeLessThan(1_000);

        assertThat(shell(Language.KO, "stacking", script, "--timeout", timeout).out())
                .contains(korean);
        assertThat(shell("stacking", script, "--timeout", timeout, "--json").out())
                .startsWith("{\"verdict\":\"" + verdict + "\",\"firstWrongStep\":null,\"explanations\":[],")
                .contains("\"counterexample\":\"1\\n1 2 3 4 5 6\\n\"");
    }

    @Test
    void showsBothEndsOfALongErrorWithoutControlCharacters() {
        String script = "exec >&2; printf 'first\\033[2J\\n'; yes | head -n 50000; echo last; exit 1";

        assertThat(shell("stacking", script).out())
                .contains("Your standard error:\nfirst?[2J\ny\n")
                .endsWith("y\nlast\n");
    }

    @Test
    void savesAnInputThatIsTooLongToPrint() throws IOException {
        String out = Outcome.of(
                        "test",
                        "stacking",
                        "--",
                        "awk",
                        "NR == 1 && $1 > 50 { crash = 1; exit }\n" + RIGHT_STACKING + "END { exit crash }")
                .out();

        Path saved = Path.of(out.replaceFirst("(?s).*The whole input is in (.*?)\n.*", "$1"));
        assertThat(Files.readAllLines(saved)).startsWith("51").hasSize(52);
        Files.delete(saved);
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(
            strings = {
                "sleep 60 & echo $! >> PIDS",
                "(setsid sleep 60 > /dev/null 2>&1 & echo $! >> PIDS)",
                "env -i sleep 60 & echo $! $$ >> PIDS; wait",
                "trap '' TERM INT; sleep 60 & echo $! $$ >> PIDS; yes"
            })
    void leavesNoProcessBehind(String script) throws IOException {
        Outcome outcome = shell("stacking", script.replace("PIDS", pids().toString()), "--timeout", "1");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err().contains("They were stopped")).isEqualTo(!script.contains("$$"));
        assertThat(started()).isNotEmpty().noneMatch(TestCommandTest::isRunning);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void leavesNoProcessBehindWhenItIsInterrupted() throws Exception {
        String script = "(sleep 60 & echo $! > PIDS.part); echo $$ >> PIDS.part; mv PIDS.part PIDS; sleep 60";
        List<String> command = new ArrayList<>(List.of(
                Programs.java(),
                Programs.QUICK_START,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(arguments("rolling", script.replace("PIDS", pids().toString()), "--timeout", "60"));
        Path out = folder.resolve("out");
        Process tester =
                new ProcessBuilder(command).redirectOutput(out.toFile()).start();
        while (tester.isAlive() && !Files.exists(pids())) {
            Thread.sleep(20);
        }
        assertThat(started()).hasSize(2).allMatch(TestCommandTest::isRunning);

        // The JVM treats this signal as it does Ctrl-C, which a build may have been told to ignore.
        tester.destroy();
        tester.waitFor();

        assertThat(started()).noneMatch(TestCommandTest::isRunning);
        assertThat(out).isEmptyFile();
    }

    @Test
    void saysWhyACommandCannotStart() throws IOException {
        Path source = Files.writeString(folder.resolve("solution.py"), "print(6)\n");

        assertThat(refusal("--json", "--", "no-such-solution"))
                .contains("“no-such-solution”: there is no such command");
        assertThat(refusal("--", "python3 solution.py")).contains("without quotes");
        assertThat(refusal("--", source.toString())).contains("not executable");
    }

    @Test
    void refusesBadUsage() {
        assertThat(refusal("--")).contains("COMMAND");
        for (String timeout : List.of("0", "-1", "NaN", "Infinity", "soon")) {
            assertThat(refusal("--timeout", timeout, "--", "true")).contains("--timeout");
        }
    }

    @Test
    void handsOnEverythingAfterTheDashes() {
        Outcome outcome = Outcome.of("test", "stacking", "--", "echo", "a  b", "--help", "--json", "--", "@x", "test");

        assertThat(outcome.out()).contains("Your output:\na  b --help --json -- @x test\n");
    }

    private static String refusal(String... arguments) {
        Outcome outcome = Outcome.of(Stream.concat(Stream.of("test", "rolling"), Stream.of(arguments))
                .toArray(String[]::new));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        return outcome.err();
    }

    private static Outcome shell(String puzzle, String script, String... options) {
        return shell(Language.EN, puzzle, script, options);
    }

    private static Outcome shell(Language language, String puzzle, String script, String... options) {
        return Outcome.fed(
                new byte[0], language, arguments(puzzle, script, options).toArray(String[]::new));
    }

    private static List<String> arguments(String puzzle, String script, String... options) {
        List<String> arguments = new ArrayList<>(List.of("test", puzzle));
        arguments.addAll(List.of(options));
        arguments.addAll(List.of("--", "sh", "-c", script));
        return arguments;
    }

    private Path pids() {
        return folder.resolve("pids");
    }

    private List<String> started() throws IOException {
        return List.of(Files.readString(pids()).strip().split("\\s+"));
    }

    /** One that has ended but has not been waited for does not count. */
    private static boolean isRunning(String pid) {
        try {
            return !Files.readString(Path.of("/proc", pid, "stat")).matches("(?s).*\\) [ZX] .*");
        } catch (IOException e) {
            return false;
        }
    }
}
