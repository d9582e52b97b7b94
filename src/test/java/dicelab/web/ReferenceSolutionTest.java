package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dicelab.HardInputs;
import dicelab.Inputs;
import dicelab.Programs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Puzzle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Takes the reference solutions off the pages, and runs them: against the solver, and against what a step shows. */
class ReferenceSolutionTest {
    /** Prints the lines that each step runs, and then the value of each expression that the page names for it. */
    private static final String TRACER = """
            import json, sys
            code, loop = open("solution.py", encoding="utf-8").read(), int(sys.argv[1])
            wanted, steps, lines = json.loads(sys.argv[2]), [], set()
            def trace(frame, event, _):
                if event == "line" and frame.f_code.co_name == "<module>" and frame.f_code.co_filename == "shown":
                    if frame.f_lineno == loop and len(steps) < len(wanted):
                        values = [f"{name} = {eval(name, frame.f_globals)}" for name in wanted[len(steps)]]
                        steps.append(f"{sorted(lines)} {values}".replace("'", ""))
                        lines.clear()
                    lines.add(frame.f_lineno)
                return trace
            sys.settrace(trace)
            exec(compile(code, "shown", "exec"), {"print": lambda _: None})
            print(*steps, sep=chr(10))
            """;

    private final Client app = Running.shared();

    @TempDir
    Path folder;

    static Stream<Arguments> listings() {
        return UnderTest.idsOffering(Feature.LESSON).stream()
                .flatMap(puzzle -> Listing.of(UnderTest.puzzle(puzzle)).stream()
                        .map(listing -> Arguments.of(puzzle, listing.id())));
    }

    static List<String> puzzlesWithCode() {
        return UnderTest.idsOffering(Feature.CODE);
    }

    @ParameterizedTest
    @MethodSource("listings")
    void theSolutionThatIsShownIsRight(String id, String listing) throws Exception {
        Puzzle puzzle = UnderTest.puzzle(id);
        String code = app.open("/" + id + "/lesson?lang=ko")
                .querySelector("details#" + listing + " pre")
                .getTextContent();
        assertThat(code).containsPattern("[가-힣]").doesNotContain("@");
        if (puzzle.offers(Feature.CODE)) {
            String result = app.submit(UnderTest.examples(puzzle).get(0));
            assertThat(app.open(result + "?step=1&lang=ko&code=" + listing)
                            .querySelector("#code")
                            .getTextContent())
                    .isEqualTo(code);
        }

        String[] command = build(Listing.find(puzzle, listing).orElseThrow().file(), code);
        for (Input input : inputs(puzzle)) {
            assertThat(run(Inputs.text(input), command)).isEqualToNormalizingNewlines(Inputs.output(input));
        }
    }

    @ParameterizedTest
    @MethodSource("puzzlesWithCode")
    void theLitLinesAndTheValuesAreThoseOfARealRun(String id) throws Exception {
        for (Input input : UnderTest.examples(UnderTest.puzzle(id))) {
            String start = input.solve().starts().stream()
                    .findFirst()
                    .map(first -> "&start=" + first.name())
                    .orElse("");
            String result = app.submit(input) + "?code=python" + start;
            List<List<String>> names = new ArrayList<>();
            List<String> shown = new ArrayList<>();
            // The last step also runs what follows the loop, where the tracer does not look.
            for (int step = 0; step < input.steps(); step++) {
                HtmlPage page = app.open(result + "&step=" + step);
                List<String> values = texts(page, "#variables code");
                names.add(values.stream().map(value -> value.split(" = ", 2)[0]).toList());
                shown.add(litLines(page) + " " + values);
            }
            HtmlPage first = app.open(result + "&step=1");
            String python = build("solution.py", first.querySelector("#code").getTextContent())[0];
            String loop = litLines(first).get(0).toString();

            List<String> ran = run(
                            Inputs.text(input),
                            python,
                            "-c",
                            TRACER,
                            loop,
                            new ObjectMapper().writeValueAsString(names))
                    .lines()
                    .toList();

            // Step 0 follows all the reading of the input, of which only the last lines are lit.
            assertThat(ran.get(0)).endsWith(shown.get(0).substring(1));
            assertThat(ran.subList(1, ran.size())).isEqualTo(shown.subList(1, shown.size()));
        }
    }

    @Test
    void theOpenCallsAreThoseOfARealRecursion() throws Exception {
        String tower = Inputs.randomTower(1, 9);
        HtmlPage page = app.open(app.submit(tower) + "?code=java-recursive&start=A&step=7&lang=en");
        String code = page.querySelector("#code")
                .getTextContent()
                .replace(
                        "int level, int total) {",
                        "int level, int total) { System.out.printf(\"stack(%d, %d, %d, %d)%n\", top, bottom, level, total);");

        List<String> calls = run(tower, build("Main.java", code)).lines().toList();

        assertThat(texts(page, "#calls > code, #calls > small"))
                .containsExactly(calls.get(0), "⋮ 4 more", calls.get(5), calls.get(6));
        HtmlPage shallow = app.open(app.submit(tower) + "?code=java-recursive&start=A&step=4&lang=en");
        assertThat(texts(shallow, "#calls > code, #calls > small")).isEqualTo(calls.subList(0, 4));
        assertThat(texts(shallow, "#choose-code summary")).containsExactly("Java, recursive");
    }

    @Test
    void pythonReadsCommandsOnSeveralLines() throws Exception {
        String code =
                app.open("/rolling/lesson").querySelector("details#python pre").getTextContent();

        assertThat(run("1 3 0 0 4\n0 5 7\n1\n1 2\n\n2\n", build("solution.py", code)))
                .isEqualToNormalizingNewlines("0\n0\n0\n7\n");
    }

    private static List<String> texts(HtmlPage page, String selector) {
        return page.querySelectorAll(selector).stream()
                .map(DomNode::getTextContent)
                .toList();
    }

    private static List<Integer> litLines(HtmlPage page) {
        List<DomNode> lines = page.querySelectorAll("#code > code > *");
        return IntStream.rangeClosed(1, lines.size())
                .filter(line -> lines.get(line - 1).getNodeName().equals("mark"))
                .boxed()
                .toList();
    }

    /** Gives the command that runs it. */
    private String[] build(String file, String code) throws Exception {
        String source = Files.writeString(folder.resolve(file), code).toString();
        switch (file) {
            case "solution.py":
                return new String[] {Programs.python(), source};
            case "main.cpp":
                run("", Programs.require("g++").toString(), source, "-o", "main");
                return new String[] {folder.resolve("main").toString()};
            case "Main.kt":
                run(
                        "",
                        Programs.require("kotlinc").toString(),
                        "-J-XX:TieredStopAtLevel=1",
                        source,
                        "-include-runtime",
                        "-d",
                        "main.jar");
                return new String[] {Programs.java(), Programs.QUICK_START, "-cp", "main.jar", "MainKt"};
            default:
                assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-encoding", "UTF-8", source))
                        .isZero();
                return new String[] {Programs.java(), Programs.QUICK_START, "-cp", ".", "Main"};
        }
    }

    private String run(String input, String... command) throws Exception {
        Path out = folder.resolve("out");
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).as(Files.readString(errors)).isZero();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(out);
    }

    /** The examples, the judge's extremes, the check-up's inputs, which tell the known mistakes apart, and seeded ones. */
    private static List<Input> inputs(Puzzle puzzle) {
        List<Input> inputs = new ArrayList<>(UnderTest.examples(puzzle));
        inputs.addAll(HardInputs.toSolve(puzzle));
        if (puzzle.offers(Feature.MISTAKES)) {
            inputs.addAll(puzzle.catalogue().checkup());
        }
        for (int seed = 1; seed <= 3 && puzzle.offers(Feature.GENERATOR); seed++) {
            inputs.add(puzzle.generator().generate(seed, 30 * seed));
        }
        return inputs;
    }
}
