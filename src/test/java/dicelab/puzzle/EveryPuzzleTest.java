package dicelab.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Outcome;
import dicelab.input.Refusal;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every puzzle must do, tried on its own examples. */
class EveryPuzzleTest {
    private static final Puzzles PUZZLES = UnderTest.PUZZLES;

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void anExampleIsCanonicalAndIsFoundInAPaste(String id) throws Refusal {
        Puzzle puzzle = UnderTest.puzzle(id);
        assertThat(puzzle.examples()).isNotEmpty();
        for (Example example : puzzle.examples()) {
            String paste = "예제 입력 1\r\n" + example.text().replace("\n", " \r\n");
            Input input = PUZZLES.read(paste.getBytes(UTF_8), puzzle).input();

            assertThat(input.puzzleId()).isEqualTo(id);
            assertThat(Inputs.text(input)).isEqualTo(example.text());
            assertThat(example.step()).isBetween(0, input.steps());
        }
    }

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void theCommandTheAnswerAndTheStepsAgree(String id) throws IOException {
        for (Input input : UnderTest.examples(UnderTest.puzzle(id))) {
            String output = Inputs.output(input);
            List<String> tokens = Pattern.compile("\\S+")
                    .matcher(output)
                    .results()
                    .map(each -> each.group())
                    .toList();
            Solution solution = input.solve();
            StringWriter csv = new StringWriter();
            solution.trace().writeCsv(csv);

            assertThat(Outcome.fed(PUZZLES, input.inputBytes(), Language.EN, "solve", id)
                            .out())
                    .isEqualTo(output);
            assertThat(solution.answer().count()).isEqualTo(tokens.size());
            assertThat(solution.firstTokens())
                    .isEqualTo(tokens.stream().limit(Solution.Answer.SHOWN).toList());
            assertThat(csv.toString()).startsWith("step,").hasLineCount(input.steps() + 1);
        }
    }

    /** A refusal whose message is missing would be an error page. */
    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void aDamagedExampleIsRefusedInBothLanguages(String id) {
        Puzzle puzzle = UnderTest.puzzle(id);
        String text = Inputs.text(UnderTest.example(puzzle));
        List<Message> said = new ArrayList<>();
        for (int at = 0; at < text.length(); at++) {
            for (String put : List.of("", "0", "1 ", "99999999", "\n", "\nwords\n")) {
                for (String rest : List.of("", text.substring(at + 1))) {
                    try {
                        PUZZLES.read((text.substring(0, at) + put + rest).getBytes(UTF_8), puzzle);
                    } catch (Refusal refusal) {
                        said.addAll(List.of(refusal.problem(), refusal.mend()));
                    }
                }
            }
        }
        assertThat(said).isNotEmpty().allSatisfy(message -> {
            assertThat(message.in(Language.KO)).containsPattern("[가-힣]").doesNotContain("{");
            assertThat(message.in(Language.EN)).isNotBlank().doesNotContain("{");
        });
    }

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void noSharedTemplateOrMessageNamesIt(String id) throws IOException {
        Message name = Message.of(id + ".page.name");
        List<Path> shared = new ArrayList<>();
        for (String folder : List.of("src/main/webapp/WEB-INF/templates", "src/main/resources/dicelab")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                files.filter(Files::isRegularFile)
                        .filter(file -> !UnderTest.ids()
                                .contains(Path.of(folder)
                                        .relativize(file)
                                        .getName(0)
                                        .toString()))
                        .forEach(shared::add);
            }
        }
        assertThat(shared).hasSizeGreaterThan(50);
        Pattern word = Pattern.compile("(?i)(?<!th:)\\b" + id + "\\b");
        Pattern keyOrPath = Pattern.compile("\\b" + id + "[./]\\w|/" + id + "\\b");
        List<String> ownFolders = lessonFolders(UnderTest.puzzle(id));
        for (Path file : shared) {
            // Among the puzzles that share a lesson, an id may well be a word of their subject.
            boolean ownSubject =
                    ownFolders.contains(file.getParent().getFileName().toString());
            assertThat(Files.readAllLines(file))
                    .as(file.toString())
                    .noneMatch((ownSubject ? keyOrPath : word).asPredicate())
                    .noneMatch(line -> line.contains(name.in(Language.EN)) || line.contains(name.in(Language.KO)));
        }
    }

    private static List<String> lessonFolders(Puzzle puzzle) {
        return puzzle.offers(Feature.LESSON)
                ? puzzle.lesson(Language.EN).sections().stream()
                        .map(puzzle::lessonFolder)
                        .toList()
                : List.of();
    }
}
