package dicelab.cli.program;

import static dicelab.StudentProgramFile.CP949;
import static dicelab.StudentProgramFile.of;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dicelab.StudentProgramFile;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Runner.Stage;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Input;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Source files in many styles, each on a few inputs. Whole trials are in {@code TestFileTest}. */
@Timeout(180)
class SourceProgramTest {
    private static final Duration LIMIT = Duration.ofSeconds(20);
    private static final String LAST_JAVA_LINE = "System.out.println(best);";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"stacking.py", "stacking.java", "stacking.c", "stacking.js", "stacking.kt"})
    void runsCp949UnderAHangulNameOnTheLargestInput(String name) throws Exception {
        StudentProgramFile file = of(name).named(name.replace("stacking", "2116 주사위"))
                .savedAs(CP949, name.endsWith("py") ? "# -*- coding: cp949 -*-\n" : "");

        try (Program program = open(file)) {
            assertThat(run(program, file, 10_000).verdict()).isEqualTo(Verdict.CORRECT);
            assertThat(program.notices()).isEmpty();
            assertThat(program.file().name()).isEqualTo(file.name());
            assertThat(program.file().lines().values()).anyMatch(line -> line.contains("주사위 쌓기"));
        }
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void takesAByteOrderMark() throws Exception {
        assertThat(noticesOfRight(of("rolling.java").savedAs(UTF_8, "\uFEFF"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rolling.py    | import sys  | ; sys.stdin = open('input.txt')                                | input.txt
            rolling.py    | import sys  | ; sys.stdin = open('../../../../../../data/입력.txt')          | ../../../../../../data/입력.txt
            rolling.py    | import sys  | ; sys.stdin = open('src\\\\in.txt')                            | src\\in.txt
            rolling.py    | import sys  | , os; sys.stdin = open(os.path.dirname(__file__) + '/a/b.in')  | b.in
            rolling.java  | Exception { | System.setIn(new FileInputStream("src/boj/input.txt"));        | src/boj/input.txt
            rolling.cpp   | main() {    | freopen("../sample_input.txt", "r", stdin);                    | ../sample_input.txt
            """)
    void suppliesAFileThatItOpens(String name, String place, String code, String path) throws Exception {
        StudentProgramFile file = of(name).with(place, place + code);

        assertThat(noticesOfRight(file))
                .contains(path + "” (line " + file.lineOf(code) + ")", "A judge would not have supplied");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'./dev/stdin'", "__dirname + '/input.txt'", "`${__dirname}\\\\input.txt`"})
    void suppliesNodesFiles(String path) throws Exception {
        assertThat(noticesOfRight(of("stacking.js").with("'/dev/stdin'", path))).contains("(line 2)");
    }

    @Test
    void saysNothingOfAFileThatAJudgeWouldNotHaveOpened() throws Exception {
        StudentProgramFile file = of("stacking.c")
                .with("int n = 0,", "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint n = 0,")
                .with("total += side", "total += 1");

        try (Program program = open(file)) {
            assertThat(program.notices()).isEmpty();
        }
    }

    @Test
    void namesAnAbsolutePathAndLeavesItAlone() throws Exception {
        Path own = Files.writeString(folder.resolve("own.txt"), "1 2 0 0 1\n0 0\n1\n");
        for (String path : List.of(own.toString(), folder + "/none/in.txt", "C:\\Users\\kim\\input.txt")) {
            try (Program program = open(of("rolling.py").with("sys\n", "sys\nsys.stdin = open(r'" + path + "')\n"))) {
                assertThat(noticesOf(program)).contains("absolute path “" + path + "” (line 2)");
            }
        }
        assertThat(own).hasContent("1 2 0 0 1\n0 0\n1\n");
        assertThat(folder.resolve("none")).doesNotExist();
    }

    @Test
    void suppliesNothingOutsideTheScratchFolder() throws Exception {
        String path = "'../' * 60 + r'" + folder + "/in.txt'";
        try (Program program = open(of("rolling.py").with("sys\n", "sys\nsys.stdin = open(" + path + ")\n"))) {
            assertThat(noticesOf(program)).contains("could not be put there");
        }
        assertThat(folder.resolve("in.txt")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            true  | try { System.out.println(best); System.exit(0); } finally { System.out.println("never"); }
            true  | new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); System.out.println(best); }).start();
            true  | try (PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out))) { out.println(best); in.close(); }
            false | System.out.println(best); Runtime.getRuntime().halt(0);
            false | Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(best)));
            false | new Timer(true); System.out.println(best);
            """)
    void sharesAJvmOnlyWhereThatChangesNothing(boolean shared, String ending) throws Exception {
        StudentProgramFile file = of("stacking.java").with(LAST_JAVA_LINE, ending);

        try (Program program = open(file)) {
            for (int dice : List.of(30, 2, 7)) {
                assertThat(run(program, file, dice).verdict()).isEqualTo(Verdict.CORRECT);
            }
            assertThat(program.sharesProcess()).isEqualTo(shared);
        }
    }

    @Test
    void aSharedJvmFailsAsAProcessDoesAndIsGivenUpAfterAHang() throws Exception {
        StudentProgramFile file = of("stacking.java")
                .with(LAST_JAVA_LINE, "while (n == 3) {} if (n == 2) System.exit(7); dice.get(1); " + LAST_JAVA_LINE);

        try (Program program = open(file)) {
            for (int dice : List.of(1, 2)) {
                Execution shared = run(program, file, dice);
                Execution alone = program.runInNewProcess(shared.input(), LIMIT, Stage.SEARCHING);
                assertThat(shared.status()).isEqualTo(alone.status()).isEqualTo(dice == 1 ? 1 : 7);
                assertThat(shared.errors()).isEqualTo(alone.errors());
            }
            assertThat(program.sharesProcess()).isTrue();
            Input hangs = file.puzzle().generator().generate(1, 3);
            assertThat(program.run(hangs, Duration.ofMillis(300), Stage.SEARCHING)
                            .verdict())
                    .isEqualTo(Verdict.TIMEOUT);
            assertThat(run(program, file, 4).verdict()).isEqualTo(Verdict.CORRECT);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stacking.py", "stacking.java", "stacking.c", "stacking.js"})
    void tellsACompileErrorInTheCompilersWordsAndAMissingToolAsThat(String name) {
        StudentProgramFile file = of(name).with("5, 3", "5 3");
        Platform bare = new Platform(false, List.of(), folder.toString(), false);

        assertThatThrownBy(() -> open(file))
                .isInstanceOfSatisfying(
                        CannotRun.class,
                        e -> assertThat(e.reason().in(Language.EN))
                                .startsWith("Compile error")
                                .containsPattern(name + "(:|\", line )\\d")
                                .doesNotContain("dicelab-"));
        assertThatThrownBy(() -> open(file, bare))
                .isInstanceOfSatisfying(
                        CannotRun.class,
                        e -> assertThat(e.reason().in(Language.EN)).contains("was not found on the PATH. Install"));
    }

    private Program open(StudentProgramFile file) throws IOException, InterruptedException {
        return open(file, Platform.ofSystem());
    }

    private Program open(StudentProgramFile file, Platform platform) throws IOException, InterruptedException {
        return Program.ofFile(file.writeTo(folder), file.puzzle().generator().generate(1, 20), LIMIT, platform);
    }

    private String noticesOfRight(StudentProgramFile file) throws IOException, InterruptedException {
        try (Program program = open(file)) {
            assertThat(run(program, file, 40).verdict()).isEqualTo(Verdict.CORRECT);
            assertThat(folder.toFile().list()).hasSize(1);
            return noticesOf(program);
        }
    }

    private static String noticesOf(Program program) throws IOException, InterruptedException {
        return program.notices().stream().map(each -> each.in(Language.EN)).collect(Collectors.joining("\n"));
    }

    private static Execution run(Program program, StudentProgramFile file, int steps)
            throws IOException, InterruptedException {
        return program.run(file.puzzle().generator().generate(2, steps), LIMIT, Stage.SEARCHING);
    }
}
