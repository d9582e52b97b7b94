package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Programs;
import dicelab.UnderTest;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;
import org.htmlunit.html.HtmlAnchor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PackCommandTest {
    /** Runs a script on each file in one interpreter, and prints each output and exit status. */
    private static final String PYTHON_JUDGE = """
            import runpy, sys
            for name in sys.argv[2:]:
                sys.stdin = open(name)
                try:
                    runpy.run_path(sys.argv[1], run_name="__main__")
                except SystemExit as end:
                    print(end.code)
                print("--")
            """;

    private static final String JAVA_JUDGE = """
            public class Judge {
                public static void main(String[] names) throws Exception {
                    for (String name : names) {
                        System.setIn(new java.io.FileInputStream(name));
                        Main.main(new String[0]);
                        System.out.println("--");
                    }
                }
            }
            """;

    /** What the command wrote. Each pack is made once. */
    private static final Map<String, byte[]> ZIPS = new TreeMap<>();

    @TempDir
    Path folder;

    static List<String> puzzles() {
        return UnderTest.idsOffering(Feature.GENERATOR);
    }

    static List<String> puzzlesWithMistakes() {
        return puzzles().stream()
                .filter(UnderTest.idsOffering(Feature.MISTAKES)::contains)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void followsThePackageFormat(String id) throws IOException {
        SortedMap<String, String> pack = unpack(id);

        assertThat(pack.keySet().stream().filter(name -> !name.startsWith("data/")))
                .containsExactly(
                        "domjudge-problem.ini",
                        "input_validators/validate.py",
                        "problem.html",
                        "problem.yaml",
                        "problem_statement/problem.en.tex",
                        "submissions/accepted/Main.java",
                        "submissions/accepted/solution.py");
        assertThat(pack.keySet()).allMatch(name -> name.matches("([a-zA-Z0-9][\\w.-]*[a-zA-Z0-9](/|$))+"));
        assertThat(pack.values()).allMatch(text -> (text.isEmpty() || text.endsWith("\n")) && !text.contains("\r"));
        assertThat(pack.get("problem.yaml").lines())
                .allMatch(line -> line.matches("(name|uuid|source|license|rights_owner|validation): [\\w -]+"));
        assertThat(pack.get("submissions/accepted/solution.py")).startsWith("#!/usr/bin/env python3\n");
        assertThat(pack.get("problem.html"))
                .contains("<h1>" + Message.of(id + ".page.name").in(Language.KO));
        assertThat(pack.get("problem_statement/problem.en.tex")).isASCII().contains("\\section*{Output}");
        assertThat(pack.get("problem.html")).contains("<h2>입력</h2>", "<h2>Input</h2>", pack.get("data/sample/1.in"));

        List<String> cases = inputFiles(pack);
        assertThat(cases).hasSizeBetween(40, 45).allMatch(name -> name.matches("data/(sample|secret)/[^/]+"));
        assertThat(cases.stream().map(pack::get)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"stacking, 1, 10000", "rolling, 1 1 0 0 \\d+, 20 20 \\d+ \\d+ 1000"})
    void holdsTheJudgesSmallestAndLargestInputs(String id, String smallest, String largest) throws IOException {
        SortedMap<String, String> pack = unpack(id);

        assertThat(inputFiles(pack).stream().map(pack::get))
                .anyMatch(text -> text.matches("(?s)" + smallest + "\n.*"))
                .anyMatch(text -> text.matches("(?s)" + largest + "\n.*"));
    }

    @ParameterizedTest
    @MethodSource("puzzlesWithMistakes")
    void theSecretCasesCatchEveryFormOfEveryMistake(String id) throws IOException {
        Puzzle puzzle = UnderTest.puzzle(id);
        SortedMap<String, String> pack = unpack(id);
        assertThat(puzzle.catalogue().mistakes()).isNotEmpty();
        for (Mistake mistake : puzzle.catalogue().mistakes()) {
            Map<Integer, Boolean> caught = new TreeMap<>();
            for (String name : inputFiles(pack.tailMap("data/secret/"))) {
                Input input = Inputs.read(puzzle, pack.get(name));
                List<byte[]> outputs = mistake.outputs(input);
                for (int form = 0; form < outputs.size(); form++) {
                    caught.merge(
                            form, !new String(outputs.get(form), UTF_8).equals(answer(pack, name)), Boolean::logicalOr);
                }
            }
            assertThat(caught.values()).as(mistake.id()).containsOnly(true);
        }
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theValidatorTakesEveryCaseAndBothSolutionsSolveIt(String id) throws Exception {
        SortedMap<String, String> pack = unpack(id);
        List<String> cases = inputFiles(pack);
        String answers = String.join(
                "", cases.stream().map(name -> answer(pack, name) + "--\n").toList());

        assertThat(python("input_validators/validate.py", cases)).isEqualTo("42\n--\n".repeat(cases.size()));
        assertThat(python("submissions/accepted/solution.py", cases)).isEqualTo(answers);

        Path judge = Files.writeString(folder.resolve("Judge.java"), JAVA_JUDGE);
        Path main = folder.resolve("submissions/accepted/Main.java");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", folder.toString(), judge.toString(), main.toString());
        assertThat(run(List.of(Programs.java(), Programs.QUICK_START, "-cp", ".", "Judge"), cases))
                .isEqualToNormalizingNewlines(answers);
    }

    /** In each scenario a semicolon ends a line. The first is valid, and each of the others breaks one rule. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stacking | 1;1 2 3 4 5 6;,,0;,1;1 2 3 4 5 6,1;1 2 3 4 5 6;;,1;1 2 3 4 5 6 ;,1;1 2 3 4 5 5;,1;1 2 3 4 5 7;,\
            1;1 2 3 4 5;,2;1 2 3 4 5 6;,01;1 2 3 4 5 6;,1;1 2 3 4 5 6;6;,1;1  2 3 4 5 6;,10001;
            rolling  | 1 2 0 0 1;0 9;1;,1 2 0 0 1;0 10;1;,1 2 0 0 1;1 9;1;,1 2 1 0 1;0 9;1;,1 2 0 2 1;0 9;1;,\
            1 2 0 0 1;0 9;5;,1 2 0 0 1;0 9;0;,1 2 0 0 2;0 9;1;,1 2 0 0 0;0 9;;,1 2 0 0 1;0 -1;1;,\
            1 21 0 0 1;0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0;1;
            """)
    void theValidatorRefusesWhatBreaksARule(String id, String scenarios) throws Exception {
        unpack(id);
        SortedMap<String, String> files = new TreeMap<>();
        for (String scenario : scenarios.split(",", -1)) {
            String name = (100 + files.size()) + ".in";
            files.put(name, scenario);
            Files.writeString(folder.resolve(name), scenario.replace(';', '\n'));
        }

        assertThat(python("input_validators/validate.py", List.copyOf(files.keySet())))
                .isEqualTo("42\n--\n" + "43\n--\n".repeat(files.size() - 1));
    }

    @Test
    void givesTheSameBytesInAnotherTimeZoneLocaleAndCharset() throws Exception {
        String options =
                "-Duser.timezone=Pacific/Kiritimati -Duser.language=ar -Duser.country=EG -Dfile.encoding=EUC-KR";
        List<String> command = new ArrayList<>(List.of(Programs.java(), Programs.QUICK_START));
        command.addAll(List.of(options.split(" ")));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), PackEach.class.getName()));

        run(command, puzzles());

        for (String id : puzzles()) {
            assertThat(folder.resolve(id + ".zip")).hasBinaryContent(zip(id));
        }
    }

    /** Packs each puzzle that is named, in one process. */
    static final class PackEach {
        public static void main(String[] ids) {
            Stream.of(ids).forEach(id -> Outcome.of("pack", id, id + ".zip"));
        }
    }

    @Test
    void saysWhyItCannotWrite() {
        Path file = folder.resolve("missing/pack.zip");
        Outcome outcome = Outcome.of("pack", "rolling", file.toString());

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains(file.toString());
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theFlatZipHoldsTheSameCasesNumberedFromOneAndIsOnThePuzzlesPage(String id) throws IOException {
        SortedMap<String, String> pack = unpack(id);
        Map<String, String> numbered = new TreeMap<>();
        int number = 0;
        for (String name : inputFiles(pack)) {
            numbered.put(++number + ".in", pack.get(name));
            numbered.put(number + ".out", answer(pack, name));
        }

        assertThat(unpack(id, "--flat")).isEqualTo(numbered);
        HtmlAnchor link = Running.shared().open("/" + id).getAnchorByText("cases.zip");
        assertThat(link.click().getWebResponse().getContentAsStream())
                .hasBinaryContent(Files.readAllBytes(folder.resolve("pack.zip")));
    }

    @Test
    void leavesTheFileAloneIfThePuzzleIsUnknown() throws IOException {
        Path file = Files.writeString(folder.resolve("pack.zip"), "mine");

        assertThat(Outcome.of("pack", "juggling", file.toString()).status()).isEqualTo(2);
        assertThat(file).hasContent("mine");
    }

    private byte[] zip(String id, String... options) throws IOException {
        String key = id + List.of(options);
        if (!ZIPS.containsKey(key)) {
            Path file = folder.resolve("pack.zip");
            Stream<String> words = Stream.concat(Stream.of("pack", id, file.toString()), Stream.of(options));
            assertThat(Outcome.of(words.toArray(String[]::new)).status()).isZero();
            ZIPS.put(key, Files.readAllBytes(file));
        }
        return ZIPS.get(key);
    }

    /** Writes the pack and unpacks it into the folder. */
    private SortedMap<String, String> unpack(String id, String... options) throws IOException {
        Path file = Files.write(folder.resolve("pack.zip"), zip(id, options));
        SortedMap<String, String> pack = new TreeMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                assertThat(entry.getMethod()).as("the same in any JDK").isEqualTo(ZipEntry.STORED);
                Path target = folder.resolve(entry.getName());
                Files.createDirectories(target.getParent());
                Files.copy(zip.getInputStream(entry), target);
                pack.put(entry.getName(), Files.readString(target));
            }
        }
        return pack;
    }

    private static List<String> inputFiles(Map<String, String> pack) {
        return pack.keySet().stream().filter(name -> name.endsWith(".in")).toList();
    }

    private static String answer(Map<String, String> pack, String inputFile) {
        return pack.get(inputFile.replace(".in", ".ans"));
    }

    private String python(String script, List<String> files) throws Exception {
        return run(List.of(Programs.python(), "-c", PYTHON_JUDGE, script), files);
    }

    private String run(List<String> command, List<String> arguments) throws Exception {
        ProcessBuilder builder = new ProcessBuilder().directory(folder.toFile());
        builder.command().addAll(command);
        builder.command().addAll(arguments);
        Path errors = folder.resolve("errors");
        Process process = builder.redirectError(errors.toFile()).start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        return out;
    }
}
