package dicelab.block;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.drawing.Drawn;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Question;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockTest {
    private static final Puzzle BLOCK = new Block();

    @Property(seed = "1", tries = 200)
    void theAnswerIsThatOfTurningEveryDie(
            @ForAll @IntRange(min = 1, max = 7) int n,
            @ForAll @Size(6) List<@IntRange(min = 1, max = 50) Integer> values) {
        Input block = new BlockInput(n, values);

        assertThat(BruteForce.WAYS).hasSize(24);
        assertThat(Inputs.output(block)).isEqualTo(BruteForce.leastSum(n, values) + "\n");
        assertThat(BlockMistakes.RIGHT.tokens(block)).isEqualTo(block.solve().firstTokens());
    }

    @Property(seed = "2", tries = 100)
    void theFacesOnViewAreFiveSquares(@ForAll @IntRange(min = 1, max = 1_000_000) int n) {
        assertThat(Inputs.output(BlockInput.of(n, 49, 49, 49, 49, 49, 49))).isEqualTo(49L * 5 * n * n + "\n");
    }

    @Property(seed = "3", tries = 40)
    void theUnfoldedNumbersAddUpToTheAnswer(
            @ForAll @IntRange(min = 1, max = 4) int n,
            @ForAll @Size(6) List<@IntRange(min = 1, max = 50) Integer> values) {
        Input block = new BlockInput(n, values);
        Drawn unfolded = panels(block, block.steps()).get(2);
        List<String> numbers = unfolded.all("squares").stream()
                .flatMap(side -> side.words("text").stream())
                .toList();

        assertThat(numbers).hasSize(5 * n * n);
        assertThat(numbers.stream().mapToLong(Long::parseLong).sum()).isEqualTo(BruteForce.leastSum(n, values));
    }

    /** The faces are a rotation of 1 to 6, so that each number tells its letter. */
    @Property(seed = "4", tries = 60)
    void everyDrawnCornerIsATrueRotation(@ForAll @IntRange(min = 1, max = 7) int n, @ForAll long seed) {
        List<Integer> values = Stream.of(Inputs.randomTower(seed, 1).strip().split("\\s"))
                .skip(1)
                .map(Integer::valueOf)
                .toList();
        Input block = new BlockInput(n, values);
        List<Drawn> panels = panels(block, block.steps());
        List<List<String>> sides = panels.get(1).all("squares").stream()
                .map(side -> side.words("text"))
                .toList();
        int row = (int) Math.sqrt(sides.get(0).size());
        List<String> nearest = List.of(
                sides.get(0).get(0), sides.get(1).get(row - 1), sides.get(2).get(row * row - 1));
        List<String> rightFrontTop = nearest.stream()
                .map(value -> "" + (char) ('A' + values.indexOf(Integer.valueOf(value))))
                .toList();

        assertThat(panels.get(0).first("cube").words("value")).isEqualTo(nearest);
        assertThat(BruteForce.WAYS)
                .anyMatch(way -> List.of("" + way.charAt(5), "" + way.charAt(2), "" + way.charAt(0))
                        .equals(rightFrontTop));
    }

    /** Users keep seeds in place of inputs. If this fails, mend the generator, never the test. */
    @Test
    void aSeedGivesTheSameBlockInEveryRelease() {
        assertThat(Inputs.text(BLOCK.generator().generate(1, 1_000_000))).isEqualTo("1000000\n20 41 36 12 49 46\n");
    }

    @Test
    void theStepsSayWhyASmallerFaceIsPassedOver() throws IOException {
        Trace trace = Inputs.read(BLOCK, "1000000 / 1 7 4 6 9 2").solve().trace();
        StringWriter csv = new StringWriter();
        trace.writeCsv(csv);

        assertThat(trace.sentence(2).in(Language.EN).replace('\u00a0', ' '))
                .contains("7,999,988", "add C (4): F (2) is smaller, but is opposite A");
        assertThat(csv)
                .hasToString(Inputs.lines("step,faces,dice,sum,total / 1,1,4999984000012,1,4999984000012"
                        + " / 2,2,7999988,5,5000023999952 / 3,3,4,12,5000024000000"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 / 1 7 4 6 9 2 | 1 | 28 | A
            4 / 1 7 4 6 9 2 | 2 | 20 | C
            6 / 1 7 4 6 9 2 | 2 | 8N−12 | C
            2 / 1 5 5 5 5 1 | 1 | 0  | A F
            2 / 1 5 5 5 5 1 | 2 | 4  | B C D E
            2 / 1 5 5 5 5 1 | 3 | 4  | C D
            1 / 7 2 7 1 3 5 | 1 | 5  | A C
            """)
    void practiceTakesEveryGuessThatIsAsGood(String block, int step, String count, String faces) {
        Question question = Inputs.read(BLOCK, block).solve().trace().question(step);

        assertThat(rightLabels(question, 0)).containsExactly(count);
        assertThat(rightLabels(question, 1)).containsExactly(faces.split(" "));
    }

    @Test
    void aFaceThatTiesIsToldWhyThePictureShowsAnother() {
        Question question =
                Inputs.read(BLOCK, "3 / 2 2 5 5 5 5").solve().trace().question(1);

        assertThat(question.judge(List.of("0", "a")).get(1).why().in(Language.EN))
                .doesNotContain("picture");
        assertThat(question.judge(List.of("0", "b")).get(1).why().in(Language.EN))
                .endsWith("The picture takes A, which has the same number.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            예제 입력 1 / 2 / 1 2 3 4 5 6 / 예제 출력 1 / 36 | 2 / 1 2 3 4 5 6
            2 / 1 2 3 4 5 6 / 36                            | 2 / 1 2 3 4 5 6
            999999 / 9 9 9 9 9 9 / 44999910000045           | 999999 / 9 9 9 9 9 9
            3 1 2 3 4 5 6                                   | 3 / 1 2 3 4 5 6
            3 // N / 1,2,3,4,5,6                            | 3 / 1 2 3 4 5 6
            """)
    void aPasteIsReadAsItWasMeant(String paste, String canonical) throws Refusal {
        assertThat(Inputs.text(read(paste))).isEqualTo(Inputs.lines(canonical));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1000001 / 1 2 3 4 5 6         | Line 1: N must be 1 to 1,000,000
            3 / 1 2 3 4 5 51              | Line 2: a face must be 1 to 50, but it is 51
            3 / 1 2 3 4 5                 | Line 2: the die needs 6 numbers, but the line has 5
            3 / 1 2 3 4 5 9 / 9 8 7 6 5 4 | Line 3: there are 2 dice
            """)
    void aRefusalNamesThePlaceAndTheCause(String paste, String words) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> read(paste));

        assertThat(refusal.problem().in(Language.EN)).startsWith(words);
    }

    private static Input read(String paste) throws Refusal {
        return Registry.PUZZLES.read(Inputs.lines(paste).getBytes(UTF_8), BLOCK).input();
    }

    private static List<Drawn> panels(Input block, int step) {
        return Drawn.of(block.solve().trace().figure(step, Language.EN)).all("pic");
    }

    private static List<String> rightLabels(Question question, int part) {
        return question.parts().get(part).choices().stream()
                .filter(choice -> question.judge(
                                part == 0 ? List.of(choice.value(), "a") : List.of("0", choice.value()))
                        .get(part)
                        .right())
                .map(choice -> choice.label().in(Language.EN))
                .toList();
    }
}
