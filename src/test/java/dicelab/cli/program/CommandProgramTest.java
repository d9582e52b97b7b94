package dicelab.cli.program;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Programs;
import dicelab.StudentProgramFile;
import dicelab.diagnosis.Runner.Stage;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Input;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The advice for a command that fails a right program. */
@Timeout(120)
class CommandProgramTest {
    @TempDir
    Path folder;

    @Test
    void advisesOnAMissingInputFile() throws Exception {
        String file = StudentProgramFile.of("stacking.py")
                .with("import sys", "import sys; sys.stdin = open('no-input.txt')")
                .writeTo(folder);

        assertThat(advice("python3", file)).singleElement().asString().contains("“no-input.txt”", "standard input");
    }

    @Test
    void advisesOnAClassThatIsNotFoundInAnyLanguage() throws Exception {
        for (String language : List.of("en", "ko")) {
            assertThat(advice(
                            Programs.java(),
                            "-Dfile.encoding=UTF-8",
                            "-Duser.language=" + language,
                            "-cp",
                            folder.toString(),
                            "Main"))
                    .singleElement()
                    .asString()
                    .contains("did not find the class");
        }
    }

    @Test
    void advisesTheJudgesStack() throws Exception {
        String file = StudentProgramFile.of("stacking.java")
                .with("백준.골드", "boj")
                .with("주사위쌓기", "Main")
                .writeTo(folder);

        // Less than the default, so that it is too small on every machine.
        assertThat(advice(Programs.java(), "-Dfile.encoding=UTF-8", "-XX:ThreadStackSize=256", file))
                .singleElement()
                .asString()
                .contains("-Xss512m");
    }

    private static List<String> advice(String... command) throws IOException, InterruptedException {
        try (Program program = Program.ofCommand(List.of(command), Platform.ofSystem())) {
            Input tower = Inputs.STACKING.generator().generate(1, 10_000);
            assertThat(program.run(tower, Duration.ofSeconds(60), Stage.SEARCHING)
                            .verdict())
                    .isEqualTo(Verdict.CRASH);
            return program.notices().stream().map(each -> each.in(Language.EN)).toList();
        }
    }
}
