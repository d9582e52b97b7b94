package dicelab.cli;

import static dicelab.StudentProgramFile.CP949;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Programs;
import dicelab.StudentProgramFile;
import dicelab.cli.program.Platform;
import dicelab.cli.program.Program;
import dicelab.diagnosis.Runner.Stage;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Korean Windows, with its facts passed in. Shell scripts stand in for its launchers. */
@Timeout(120)
class WindowsTest {
    /** A shell here keeps only the low byte of the stub's 9009. */
    private static final String STORE_STUB = "echo Python >&2; exit 49";

    @TempDir
    Path folder;

    @BeforeAll
    static void needsAShell() {
        Programs.require("sh");
    }

    @ParameterizedTest
    @CsvSource({
        "sun.stdout.encoding, ms949, x-windows-949, “오답” >1<",
        "stdout.encoding, MS949, x-windows-949, “오답” >1<",
        "stdout.encoding, ANSI_X3.4-1968, UTF-8, “오답” »1«",
        "stdout.encoding, cp65001, UTF-8, “오답” »1«",
        "sun.stderr.encoding, ms949, UTF-8, “오답” »1«"
    })
    void writesInTheConsolesEncoding(String property, String value, Charset read, String shown) throws IOException {
        Properties system = new Properties();
        system.setProperty(property, value);
        ByteArrayOutputStream console = new ByteArrayOutputStream();

        Terminal.print(ConsoleStream.of(console, "stdout", system), "“오답” »1«");

        assertThat(console.toString(read)).isEqualTo(shown);
    }

    @Test
    void findsABatchFileAndReadsItsCp949() throws IOException {
        Path output = Files.write(folder.resolve("out"), "정답: 똠\r\n".getBytes(CP949));
        Path errors = Files.write(folder.resolve("err"), "지정된 파일\r\n".getBytes(CP949));
        launcher("solve.bat", "cat " + output + "; echo 시작 >&2; cat " + errors + " >&2");

        assertThat(test("--", "solve").out()).contains("정답: 똠", "시작\n지정된 파일");
    }

    @Test
    void neverBlamesAProgramForTheStoresStub() throws IOException {
        String file = StudentProgramFile.of("stacking.py").writeTo(folder);
        launcher("python3.exe", STORE_STUB);

        Outcome command = test("--", "python3", file);
        assertThat(command.status()).isEqualTo(2);
        assertThat(command.err()).contains("Microsoft Store", "py or python");
        Outcome source = test(file);
        assertThat(source.status()).isEqualTo(2);
        assertThat(source.err()).contains("python.org");
    }

    @Test
    void passesOverTheStubToARealPython() throws Exception {
        launcher("python.exe", STORE_STUB);
        launcher("python3.cmd", "exec " + Programs.require("python3") + " \"$@\"");

        assertIsRight(StudentProgramFile.of("stacking.py"));
    }

    @Test
    void givesNodeItsDevStdin() throws Exception {
        // As on Windows, nothing can be read through /dev/stdin.
        launcher("node.exe", "exec " + Programs.require("node") + " \"$@\" < /dev/null");

        assertIsRight(StudentProgramFile.of("stacking.js")
                .with("'/dev/stdin'", "process.platform === 'linux' ? '/dev/stdin' : './input.txt'"));
    }

    private void assertIsRight(StudentProgramFile file) throws Exception {
        Input input = file.puzzle().generator().generate(1, 9);
        Duration limit = Duration.ofSeconds(20);
        try (Program program = Program.ofFile(file.writeTo(folder), input, limit, windows())) {
            assertThat(program.run(input, limit, Stage.SEARCHING).verdict()).isEqualTo(Verdict.CORRECT);
            assertThat(program.notices()).isEmpty();
        }
    }

    private void launcher(String name, String script) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n", UTF_8);
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Platform windows() {
        return new Platform(true, List.of("", "\"" + folder + "\""), folder.toString(), false);
    }

    private Outcome test(String... words) {
        return Outcome.on(
                windows(),
                Stream.concat(Stream.of("test", "stacking"), Stream.of(words)).toArray(String[]::new));
    }
}
