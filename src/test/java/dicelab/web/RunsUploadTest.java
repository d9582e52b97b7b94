package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.StudentProgramFile;
import dicelab.cli.Running;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.KitInputs;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.RollingStudent;
import dicelab.diagnosis.kit.RunsFile;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs files, whole and damaged, posted as a browser or a script would. */
class RunsUploadTest {
    private static final Puzzle ROLLING = Registry.PUZZLES.find("rolling").orElseThrow();
    private static final String PROGRAM =
            "{\"puzzle\":\"stacking\",\"file\":\"풀이.py\",\"lines\":{\"7\":\"print(a[1] <b> 2)\"},\"readsFile\":false}";
    private static final String RUN =
            "{\"input\":\"1\\n1 2 3 4 5 6\\n\",\"ending\":\"CRASHED\",\"status\":1,\"millis\":20,"
                    + "\"output\":\"답\",\"errors\":\"Traceback (most recent call last):\\n  File \\\"풀이.py\\\", line 7, in <module>"
                    + "\\nIndexError: list index out of range\\n\"}";
    private static final String FILE = sealed(PROGRAM, RUN, RUN.replace("1 2 3", "3 2 1"));

    private final Client app = Running.shared();

    /** The format as docs/kit.md gives it. */
    private static String sealed(String... texts) {
        StringBuilder file = new StringBuilder("dicelab-runs 1\n");
        CRC32 sum = new CRC32();
        for (String text : Stream.concat(Stream.of(texts), Stream.of("end")).toList()) {
            sum.update(text.getBytes(UTF_8));
            file.append("%08x %s\n".formatted(sum.getValue(), text));
        }
        return file.toString();
    }

    private HttpResponse<String> upload(String puzzle, byte[] file) {
        return app.upload("/" + puzzle + "/runs", Map.of("file", file));
    }

    @Test
    void aFileSurvivesAnEditorThatOnlySavesIt() {
        String link = header(upload("stacking", FILE.getBytes(UTF_8)), "Location");
        assertThat(text(app.open(link), ".source")).contains("Line 7", "print(a[1] <b> 2)", "IndexError");

        String windows = FILE.replace("\n", "\r\n");
        for (byte[] saved : List.of(
                ("\uFEFF" + windows + "\r\n").getBytes(UTF_8),
                windows.getBytes(StandardCharsets.UTF_16),
                windows.getBytes(StudentProgramFile.CP949),
                FILE.strip().getBytes(UTF_8))) {
            assertThat(header(upload("stacking", saved), "Location")).isEqualTo(link);
        }
    }

    static Stream<Arguments> damaged() {
        String[] lines = FILE.split("(?<=\n)");
        String[] many = Stream.concat(Stream.of(PROGRAM), Collections.nCopies(2_001, RUN).stream())
                .toArray(String[]::new);
        return Stream.of(
                Arguments.of("the file is empty", ""),
                Arguments.of("not a runs file", "print(1)\n"),
                Arguments.of("a version of the runs file", FILE.replace("runs 1", "runs 2")),
                Arguments.of("cut short: it stops at line 3,", lines[0] + lines[1] + lines[2]),
                Arguments.of("cut short: it stops at line 4,", FILE.substring(0, FILE.length() - 40)),
                Arguments.of("changed at line 4:", FILE.replace("3 2 1", "2 3 1")),
                Arguments.of("changed at line 3:", FILE.replace(lines[2], "")),
                Arguments.of("changed at line 4:", FILE.replace(lines[3], "")),
                Arguments.of("goes on at line 6,", FILE + FILE),
                Arguments.of("without a single run", sealed(PROGRAM)),
                Arguments.of("Line 3 is not what a kit writes", sealed(PROGRAM, RUN.replace("CRASHED", "BORED"))),
                Arguments.of("The input on line 3", sealed(PROGRAM, RUN.replace("5 6", "5 5"))),
                Arguments.of("but this is the check-up for", sealed(PROGRAM.replace("stacking", "rolling"), RUN)),
                Arguments.of("line 2,003 is past the limit", sealed(many)),
                Arguments.of("larger than the 8 MiB", sealed(PROGRAM, RUN.replace("답", "1".repeat(8 << 20)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("damaged")
    void aDamagedFileIsRefusedWithItsPlaceAndCause(String words, String file) {
        HttpResponse<String> reply = upload("stacking", file.getBytes(UTF_8));
        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains(words, "id=\"runs-form\"");
    }

    @Test
    void everyCutIsToldAsOne() {
        for (int length = 1; length < FILE.length() - 1; length++) {
            byte[] cut = FILE.substring(0, length).getBytes(UTF_8);
            assertThatThrownBy(() ->
                            RunsFile.read(Registry.PUZZLES.find("stacking").orElseThrow(), cut))
                    .hasMessage("diagnosis.runs.cut");
        }
    }

    @Test
    void aKitsRunsMakeAShortPageFromWhichEveryOneCanBeReached() throws IOException {
        RollingStudent student = new RollingStudent("cell-not-cleared", "start-swapped");
        List<Execution> runs = KitInputs.of(ROLLING).stream()
                .map(input -> new Execution(
                        input, Ending.FINISHED, 0, student.run(Inputs.text(input)), "", Duration.ofMillis(20)))
                .toList();
        HtmlPage page = app.open(header(
                upload("rolling", new RunsFile(ROLLING, ProgramRuns.of(runs), false).bytes()), "Location"));

        assertThat(page.getWebResponse().getContentAsString()).hasSizeLessThan(150_000);
        assertThat(page.querySelectorAll(".marks .ran")).hasSameSizeAs(runs);
        assertThat(page.querySelectorAll(".marks .correct")).hasSize((int) runs.stream()
                .filter(run -> run.output().equals(Inputs.output(run.input())))
                .count());
        HtmlPage list = page.<HtmlElement>querySelector("#all-runs").click();
        List<DomNode> links = list.querySelectorAll(".run-table tr:last-child a");
        Execution last = runs.get(runs.size() - 1);
        assertThat(app.get(((HtmlElement) links.get(0)).getAttribute("href") + "/input.txt")
                        .body())
                .isEqualTo(Inputs.text(last.input()));
        assertThat(app.get(((HtmlElement) links.get(1)).getAttribute("href")).body())
                .isEqualTo(last.output());
    }

    @Test
    void withoutAJarNoneIsOffered() {
        assertThat(app.get("/dicelab.jar").statusCode()).isEqualTo(404);
        assertThat(app.get("/rolling/checkup").body())
                .doesNotContain("dicelab.jar")
                .containsSubsequence("kit.py", "output1");
    }
}
