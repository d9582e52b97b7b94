package dicelab.web;

import static dicelab.StudentProgramFile.CP949;
import static dicelab.web.Client.text;
import static dicelab.web.KitRun.QUICK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.StudentProgramFile;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.KitInputs;
import dicelab.diagnosis.StudentFile;
import dicelab.diagnosis.Verdict;
import dicelab.diagnosis.kit.Kit;
import dicelab.diagnosis.kit.RunsFile;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Students' programs through both kits, from the download to the diagnosis. */
class KitTest {
    private final Client app = Running.shared();
    private Path folder;

    @BeforeEach
    void makeFolder(@TempDir Path home) throws IOException {
        folder = Files.createDirectories(home.resolve(KitRun.USER).resolve("secret homework"));
    }

    private KitRun run(Kit kit, int oneIn, StudentProgramFile program) throws Exception {
        program.writeTo(folder);
        // A busy machine must not make a timeout of a right run.
        return KitRun.of(kit, program.puzzle().id(), oneIn, folder, "--timeout", "60", program.name());
    }

    private RunsFile assertRight(Kit kit, int oneIn, StudentProgramFile program) throws Exception {
        KitRun run = run(kit, oneIn, program);
        RunsFile file = RunsFile.read(program.puzzle(), run.bytes());
        assertThat(file.runs().all())
                .allSatisfy(each -> assertThat(each.verdict()).as(each.errors()).isEqualTo(Verdict.CORRECT));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(program.name(), "dicelab-runs.txt");
        HtmlPage page = app.open(run.upload(program.puzzle().id()));
        assertThat(page.<DomNode>querySelector(".finding.right")).isNotNull();
        assertThat(page.querySelector("#reads-file") != null).isEqualTo(file.readsFile());
        assertThat(run.said().contains("a judge will not")).isEqualTo(file.readsFile());
        Files.delete(folder.resolve(program.name()));
        return file;
    }

    @ParameterizedTest
    @EnumSource
    void runsEveryInputAsItWasMade(Kit kit) throws Exception {
        for (String name : List.of("stacking.c", "rolling.cpp")) {
            StudentProgramFile program = StudentProgramFile.of(name);
            assertThat(assertRight(kit, 1, program).runs().all())
                    .map(run -> Inputs.text(run.input()))
                    .isEqualTo(KitInputs.of(program.puzzle()).stream()
                            .map(Inputs::text)
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void isSmallAndOpensNoConnection(Kit kit) {
        for (Puzzle puzzle : UnderTest.PUZZLES.all()) {
            HttpResponse<String> reply = app.get("/" + puzzle.id() + "/" + kit.fileName());
            assertThat(reply.statusCode()).isEqualTo(puzzle.offers(Feature.GENERATOR) ? 200 : 404);
            assertThat(reply.body()).hasSizeLessThan(100_000).doesNotContain("socket", "urllib", "java.net", "://");
        }
    }

    @ParameterizedTest
    @EnumSource
    void passesRecursiveJavaInCp949WithAHangulPackageAndClass(Kit kit) throws Exception {
        assertRight(
                kit,
                QUICK,
                StudentProgramFile.of("stacking.java").named("BOJ 2116.java").savedAs(CP949, ""));
    }

    @ParameterizedTest
    @EnumSource
    void passesRecursiveJavaScript(Kit kit) throws Exception {
        assertThat(assertRight(kit, QUICK, StudentProgramFile.of("stacking.js")).readsFile())
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void suppliesAnInputFileAndSaysSoOnlyIfItIsOpened(Kit kit) throws Exception {
        StudentProgramFile python = StudentProgramFile.of("rolling.py")
                .with("import sys", "import sys  # 입력\nsys.stdin = open('../data/sample.txt')")
                .savedAs(CP949, "# coding: cp949\n");
        assertThat(assertRight(kit, QUICK, python).readsFile()).isTrue();

        StudentProgramFile guarded = StudentProgramFile.of("stacking.c")
                .with(
                        "int n = 0,",
                        "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint n = 0,");
        assertThat(assertRight(kit, QUICK, guarded).readsFile()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aWrongAnswerGetsItsMistake(Kit kit) throws Exception {
        StudentProgramFile program = StudentProgramFile.of("rolling.cpp").with(", board[x][y] = 0;", ";");
        HtmlPage page = app.open(run(kit, 1, program).upload("rolling"));
        assertThat(text(page, "#ids")).isEqualTo("cell-not-cleared");
        assertThat(text(page.<HtmlElement>querySelector(".slip-link").click(), "#sentence"))
                .contains("here is the slip", "holds 1 instead of 0");
    }

    @ParameterizedTest
    @EnumSource
    void aCrashCarriesItsLineAndNoOther(Kit kit) throws Exception {
        StudentProgramFile program = StudentProgramFile.of("rolling.py").with("0 <= nx < n and", "0 <= nx and");
        KitRun run = run(kit, QUICK, program);
        assertThat(RunsFile.read(program.puzzle(), run.bytes()).runs().file())
                .isEqualTo(
                        new StudentFile("rolling.py", Map.of(program.lineOf("if board"), "    if board[x][y] == 0:")));
        assertThat(text(app.open(run.upload("rolling")), ".failure")).contains("if board[x][y] == 0:", "IndexError");
    }

    @ParameterizedTest
    @EnumSource
    void leavesOutFoldersAndTheUser(Kit kit) throws Exception {
        String opens = "sys.stdin = open('C:\\\\Users\\\\Lee Jiwoo\\\\Desktop\\\\input.txt')";
        StudentProgramFile program = StudentProgramFile.of("rolling.py")
                .with(
                        "import sys",
                        "import os, sys\nprint(os.getcwd(), __file__, os.environ['USER'])\nprint(1 / 2, '3/4/5'); "
                                + "print(['../Jiwoo/a.txt'], 'Exception: Jiwoo\\\\b.txt (gone)')\n"
                                + opens);
        program.writeTo(folder);
        for (String[] arguments : new String[][] {{"rolling.py"}, {"--", "python3", folder + "/rolling.py"}}) {
            KitRun run = KitRun.of(kit, "rolling", 200, folder, arguments);
            assertThat(new String(run.bytes(), UTF_8))
                    .contains("input.txt", "rolling.py", "0.5 3/4/5", "a.txt", "b.txt", "\"4\": \"sys.stdin = open(")
                    .doesNotContain("secret", "homework", KitRun.USER, "Jiwoo", "Desktop", "/tmp", "dicelab-1");
            assertThat(run.said()).contains("Line 4 names a path");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aProgramThatAlwaysHangsCostsAFewWaits(Kit kit) throws Exception {
        KitRun run = KitRun.of(kit, "stacking", 1, folder, "--lang", "ko", "--timeout", "0.1", "--", "sleep", "60");
        assertThat(RunsFile.read(Registry.PUZZLES.find("stacking").orElseThrow(), run.bytes())
                        .runs()
                        .all())
                .hasSizeBetween(5, 8)
                .allMatch(each -> each.ending() == Ending.TIMED_OUT);
        assertThat(run.said()).contains("너무 오래 걸리거나");
        assertThat(app.get(run.upload("stacking") + "/report.json").body()).startsWith("{\"verdict\":\"timeout\"");
    }

    @ParameterizedTest
    @EnumSource
    void endlessOutputIsStoppedAndCut(Kit kit) throws Exception {
        KitRun run = KitRun.of(kit, "stacking", 200, folder, "--", "yes");
        assertThat(new String(run.bytes(), UTF_8)).contains("ENDLESS_OUTPUT").hasSizeLessThan(500_000);
        assertThat(app.open(run.upload("stacking")).<DomNode>querySelector(".finding.wrong"))
                .isNotNull();
    }

    @ParameterizedTest
    @EnumSource
    void whatCannotBeRunIsToldAsThatAndWritesNothing(Kit kit) throws Exception {
        StudentProgramFile.of("stacking.c").with("return 0;", "return nought;").writeTo(folder);
        Files.writeString(folder.resolve("main.rb"), "");
        Map<List<String>, String> cases = Map.of(
                List.of("stacking.c"), "(?s)does not compile.*nought",
                List.of("main.rb"), "cannot tell how to run main.rb",
                List.of("lost.py"), "There is no file lost.py",
                List.of("--", "no-such-program"), "no-such-program cannot be started",
                List.of("--timeout", "soon", "stacking.c"), "Usage: ");
        for (Map.Entry<List<String>, String> each : cases.entrySet()) {
            KitRun run = KitRun.of(kit, "stacking", QUICK, folder, each.getKey().toArray(String[]::new));
            assertThat(run.said()).containsPattern(each.getValue());
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.file()).doesNotExist();
        }
    }
}
