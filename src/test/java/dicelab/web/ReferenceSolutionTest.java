package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.HardInputs;
import dicelab.Inputs;
import dicelab.Programs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Takes the reference solutions off the lesson's page, and runs them against the solver. */
class ReferenceSolutionTest {

    @TempDir
    Path folder;

    static List<String> puzzles() {
        return UnderTest.idsOffering(Feature.LESSON);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theJavaThatIsShownIsRight(String puzzle) throws Exception {
        Path source = shown(puzzle, "java", "Main.java");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();

        assertAgreesWithSolver(puzzle, Programs.java(), "-XX:TieredStopAtLevel=1", "-cp", folder.toString(), "Main");
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void thePythonThatIsShownIsRight(String puzzle) throws Exception {
        Path source = shown(puzzle, "python", "solution.py");

        assertAgreesWithSolver(puzzle, Programs.require("python3").toString(), source.toString());
    }

    private Path shown(String puzzle, String listing, String file) throws IOException {
        HtmlPage page = Running.shared().open("/" + puzzle + "/lesson");
        String code = page.querySelector("details#" + listing + " pre").getTextContent();
        assertThat(Path.of("src/main/resources/dicelab", puzzle, "solution", file))
                .content()
                .isEqualTo(code);
        return Files.writeString(folder.resolve(file), code);
    }

    private void assertAgreesWithSolver(String puzzle, String... command) throws Exception {
        for (Input input : inputs(UnderTest.puzzle(puzzle))) {
            Path in = Files.write(folder.resolve("in"), input.inputBytes());
            Path out = folder.resolve("out");
            Process process = new ProcessBuilder(command)
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
                assertThat(process.exitValue()).isZero();
            } finally {
                process.destroyForcibly();
            }
            assertThat(Files.readString(out)).isEqualToNormalizingNewlines(Inputs.output(input));
        }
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
