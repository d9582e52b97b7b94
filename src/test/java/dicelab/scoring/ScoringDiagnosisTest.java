package dicelab.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.diagnosis.Comparison;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.KitInputs;
import dicelab.diagnosis.NextInput;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramReport;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.Trial;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes, and the search for the first wrong move in programs that no model describes. */
class ScoringDiagnosisTest {
    private static final Puzzle SCORING = Registry.PUZZLES.find("scoring").orElseThrow();
    private static final Catalogue CATALOGUE = SCORING.catalogue();
    private static final ScoringInput BOARD = ScoringInput.of(10, "4 2 1", "1 4 3", "4 4 3");

    @ParameterizedTest
    @CsvSource({
        "die-spins, 86",
        "wrong-roll, 53",
        "mirrored-die, 48",
        "rolls-before-bounce, 64",
        "bounce-forgotten, 69",
        "straight-lines, 40",
        "rows-for-four, 30",
        "start-scored, 56"
    })
    void aMistakeGivesItsKnownTotalWhereTheRightOneIs52(String id, String total) {
        assertThat(CATALOGUE.faultless().tokens(BOARD)).containsExactly("52");
        assertThat(CATALOGUE.model(List.of(id)).orElseThrow().tokens(BOARD)).containsExactly(total);
    }

    @Test
    void theCheckupShowsEveryForm() {
        ProgramDiagnosis diagnosis = diagnose(CATALOGUE.checkup(), ScoringInput::total);

        assertThat(diagnosis.verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(diagnosis.outputs().unseen()).isEmpty();
    }

    @Test
    void everyMistakeIsConfirmedAndPlacedByTheRounds() {
        for (Mistake mistake : CATALOGUE.mistakes()) {
            ToLongFunction<ScoringInput> program =
                    input -> Long.parseLong(mistake.forms().get(0).tokens(input).get(0));
            ProgramReport report = afterRounds(CATALOGUE.checkup(), program).report();

            assertThat(report.summary().explanations()).contains(List.of(mistake.id()));
            assertThat(report.confidence()).as(mistake.id()).isEqualTo("confirmed");
            assertIsFirstWrongMove(report, program);
        }
    }

    @Test
    void aTableThatNoOneHasWrittenDownIsFoundFromTheKit() {
        Model table = ScoringProgram.RIGHT.with(program -> program.table = new BottomTable("236451213135", 0));

        ProgramReport report = diagnose(
                        KitInputs.of(SCORING),
                        input -> Long.parseLong(table.tokens(input).get(0)))
                .report();

        assertThat(report.summary().explanations()).containsExactly(List.of("one-face-table"));
        assertThat(report.confidence()).isEqualTo("confirmed");
    }

    @Test
    void theKitAloneNamesTheFirstWrongMoveOfAnUnknownBug() {
        ProgramDiagnosis diagnosis = diagnose(KitInputs.of(SCORING), ScoringDiagnosisTest::skipsSixes);

        assertThat(diagnosis.report().summary().explanations()).isEmpty();
        assertIsFirstWrongMove(diagnosis.report(), ScoringDiagnosisTest::skipsSixes);
    }

    @Test
    void sixRoundsHalveTheLongestInputOfTheCheckup() {
        ToLongFunction<ScoringInput> program = input -> input.total() + (input.steps() >= 41 ? 1_000 : 0);
        ProgramDiagnosis diagnosis = afterRounds(CATALOGUE.checkup(), program);

        assertThat(diagnosis.report().summary().firstWrongStep()).isEqualTo(41);
        assertThat(parting(diagnosis)).contains("goes wrong at move 41", "may not be the first");
    }

    @Test
    void aSearchOfASmallInputDoesNotAskForAShorterOne() {
        ProgramDiagnosis diagnosis = diagnose(CATALOGUE.checkup().subList(0, 1), input -> -input.total());

        assertThat(diagnosis.report().summary().searchCutShort()).isTrue();
        assertThat(diagnosis.findings().caveats()).isEmpty();
    }

    @Test
    void theRoundsEndAfterSixAndSayWhatIsLeftOfALongInput() {
        ToLongFunction<ScoringInput> program = input -> input.total() + (input.steps() >= 700 ? 1 : 0);

        ProgramDiagnosis diagnosis = afterRounds(List.of(BOARD.withMoves(1_000)), program);

        assertThat(diagnosis.runs().rounds()).hasSize(7);
        assertThat(diagnosis.report().summary().firstWrongStep()).isNull();
        assertThat(parting(diagnosis)).contains("After move 756", "Stopped after move 512", "somewhere in between");
    }

    /** The total is wrong after move 3, right again after moves 4 and 5, and then wrong for good. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8           |   | One total cannot show where
            8 4         |   | Stopped after move 4, the same input got the right total
            6 5         | 6 | may not be the first
            6 5 3       |   | One total cannot show where
            6 5 3 2     | 3 | may not be the first
            6 5 3 2 1   | 3 | The total first goes wrong at move 3
            """)
    void itClaimsOnlyWhatTheRunsShow(String moves, @Nullable Integer step, String words) {
        List<Input> inputs = Stream.of(moves.split(" "))
                .<Input>map(each -> BOARD.withMoves(Integer.parseInt(each)))
                .toList();

        ProgramDiagnosis diagnosis =
                diagnose(inputs, input -> input.total() + (input.steps() == 3 || input.steps() > 5 ? 1_000 : 0));

        assertThat(diagnosis.report().summary().firstWrongStep()).isEqualTo(step);
        assertThat(parting(diagnosis)).contains(words);
    }

    @Test
    void aTrialChecksEveryEarlierMove() throws Exception {
        ToLongFunction<ScoringInput> program =
                input -> input.total() + (input.steps() == 13 || input.steps() > 40 ? 1 : 0);

        ProgramDiagnosis diagnosis = ProgramDiagnosis.of(
                SCORING, Trial.record(SCORING, 1, Duration.ofSeconds(1), (input, limit, stage) -> run(input, program)));

        assertThat(diagnosis.report().summary().firstWrongStep()).isEqualTo(13);
        assertThat(parting(diagnosis)).contains("first goes wrong at move 13");
    }

    /** Scores nothing on a 6. */
    private static long skipsSixes(ScoringInput input) {
        long total = 0;
        for (Move move : input.trace().moves().steps(1, input.steps())) {
            total += move.cell() == 6 ? 0 : move.points();
        }
        return total;
    }

    private static void assertIsFirstWrongMove(ProgramReport report, ToLongFunction<ScoringInput> program) {
        ScoringInput input =
                (ScoringInput) Inputs.read(SCORING, report.failures().get(0).input());
        int first = IntStream.rangeClosed(1, input.steps())
                .filter(moves -> program.applyAsLong(input.withMoves(moves))
                        != input.withMoves(moves).total())
                .findFirst()
                .orElseThrow();
        assertThat(report.summary().firstWrongStep()).as("%s", report).isEqualTo(first);
    }

    private static String parting(ProgramDiagnosis diagnosis) {
        Comparison wrong = diagnosis.outputs().firstWrong().orElseThrow();
        return diagnosis.findings().parting(wrong).orElseThrow().sentence().in(Language.EN);
    }

    private static ProgramDiagnosis afterRounds(List<Input> first, ToLongFunction<ScoringInput> program) {
        ProgramDiagnosis diagnosis = diagnose(first, program);
        for (Optional<NextInput> next = diagnosis.next(); next.isPresent(); next = diagnosis.next()) {
            diagnosis = ProgramDiagnosis.of(
                    SCORING, diagnosis.runs().then(List.of(run(next.get().input(), program))));
        }
        return diagnosis;
    }

    private static ProgramDiagnosis diagnose(List<Input> inputs, ToLongFunction<ScoringInput> program) {
        return ProgramDiagnosis.of(
                SCORING,
                ProgramRuns.of(inputs.stream().map(input -> run(input, program)).toList()));
    }

    private static Execution run(Input input, ToLongFunction<ScoringInput> program) {
        String output = program.applyAsLong((ScoringInput) input) + "\n";
        return new Execution(input, Ending.FINISHED, 0, output, "", Duration.ZERO);
    }
}
