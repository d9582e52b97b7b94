package dicelab.scoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.board.Board;
import dicelab.input.Refusal;
import dicelab.puzzle.History;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the generic tests cannot know: the right answers, and what is refused. */
class ScoringTest {
    private static final Puzzle SCORING = new Scoring();

    @Property(tries = 150, seed = "23288")
    void theAnswerAndEveryStepAgreeWithAnIndependentModel(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 8) int rows,
            @ForAll @IntRange(min = 2, max = 8) int columns,
            @ForAll @IntRange(min = 1, max = 400) int moves) {
        Random random = new Random(seed);
        int[] numbers = random.ints(1 + random.nextInt(6), 0, 11).toArray();
        int[][] cells = new int[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.setAll(row, any -> numbers[random.nextInt(numbers.length)]));
        ScoringInput input = new ScoringInput(Board.of(rows, columns, (row, column) -> cells[row][column]), moves);
        long[] totals = PlainScoring.totals(cells, moves);
        History<Move> history = input.trace().moves();

        assertThat(Inputs.output(input)).isEqualTo(totals[moves] + "\n");
        assertThat(IntStream.rangeClosed(0, moves)
                        .mapToLong(move -> history.step(move).total())
                        .toArray())
                .isEqualTo(totals);
    }

    @Test
    void oneRegionOfAMillionCellsNeeds64Bits() {
        ScoringInput input = new ScoringInput(Board.of(1000, 1000, (row, column) -> 99), 1_000_000);

        assertThat(Inputs.output(input)).isEqualTo("99000000000000\n");
        assertThat(input.solve().trace().figure(999_999, Language.EN).html())
                .contains("+99,000,000", "98,999,901,000,000");
    }

    @Test
    void aBounceIsPartOfItsMoveInWordsAndInTheCsv() throws IOException {
        Trace trace = Inputs.read(SCORING, "2 2 2 / 5 3 / 5 1").solve().trace();
        StringWriter csv = new StringWriter();
        trace.writeCsv(csv);

        assertThat(trace.sentence(2).in(Language.EN).replace('\u00a0', ' '))
                .isEqualTo("Bounced off the east edge, rolled west onto 5 and scored 5 × 2 = 10."
                        + " Bottom 6 > 5: the heading turns clockwise, to the north.");
        assertThat(csv.toString().lines().skip(1))
                .containsExactly("1,1,false,0,1,4,3,2,5,1,6,3,1,3,3,1", "2,2,true,0,0,1,6,2,5,3,4,5,2,10,13,3");
    }

    @Test
    void theTrailOfABounceReachesTheBarrier() {
        Trace trace = Inputs.read(SCORING, "2 2 2 / 5 3 / 5 1").solve().trace();
        String fromBeyondTheEastEdge = "M250 50h-100";

        assertThat(trace.figure(1, Language.EN).html()).doesNotContain("barrier", fromBeyondTheEastEdge);
        assertThat(trace.figure(2, Language.EN).html()).contains("barrier", fromBeyondTheEastEdge);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 3 5 / 1 2 3; only one row
            2 1 5 / 1 / 2; only one column
            0 3 5 / 1 2 3; must be 2 to 1,000, but it is 0
            2 2 0 / 1 2 / 3 4; K, the number of moves
            3 7 / 1 2 3 / 4 5 6 / 7 8 9; mirror image
            2 3 / 1 2 3 / 4 5 6; the three numbers N M K, but this one has 2
            2 2 5 / 1 2 / 3 4 / 5 6; promises 2 rows, but there are 3
            3 2 5 / 1 2 / 3 4; promises 3 rows, but there are only 2
            2 2 5 / 1 2 / 3 100; a cell must be 0 to 99
            """)
    void aRefusalNamesTheCause(String paste, String cause) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> paste(paste))
                .satisfies(
                        refusal -> assertThat(refusal.problem().in(Language.EN)).contains(cause));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2 2 2 / 5 3 / 5 1 / 13", "2 2 2 / 5 3 / 5 1 / 출력 / 14", "2 2 2 5 3 5 1", "2,2,2 / 5,3 / 5,1"})
    void anInputIsFoundInAPaste(String paste) throws Refusal {
        assertThat(Inputs.text(paste(paste))).isEqualTo("2 2 2\n5 3\n5 1\n");
    }

    @Test
    void cellsThatTheJudgeWouldNotGiveAreSolvedWithANotice() {
        Input input = Inputs.read(SCORING, "2 2 2 / 1 0 / 1 12");

        assertThat(Inputs.output(input)).isEqualTo("12\n");
        assertThat(input.pastJudgeLimits())
                .extracting(Message::key)
                .containsExactly("scoring.limits.cell", "scoring.limits.zero");
    }

    @Test
    void onTheLongBoardsThatAreAskedForTheDieMeetsEveryEdge() {
        InputFeatures features = SCORING.generator().inputFeatures();

        assertThat(features.kinds())
                .filteredOn(kind -> !kind.id().equals("one-region"))
                .hasSize(3)
                .allSatisfy(kind -> assertThat(features.measure(kind.example()))
                        .extractingByKeys("bouncesNorth", "bouncesSouth", "bouncesEast", "bouncesWest", "startCell")
                        .doesNotContain(0));
    }

    private static Input paste(String scenario) throws Refusal {
        return Registry.PUZZLES
                .read(Inputs.lines(scenario).getBytes(UTF_8), SCORING)
                .input();
    }
}
