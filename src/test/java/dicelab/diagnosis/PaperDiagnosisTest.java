package dicelab.diagnosis;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs for nets and folding, from their runs to the words. */
class PaperDiagnosisTest {

    @ParameterizedTest
    @CsvSource({
        "nets, keeps-visited, visited-not-cleared",
        "nets, keeps-faces, faces-not-cleared",
        "nets, toggles, state-kept",
        "nets, from-one, edge-skipped",
        "nets, five-faces, five-faces",
        "nets, no-tall-nets, orientation-missing",
        "folding, west-as-east, wrong-roll",
        "folding, any-opposite, opposite-only",
        "folding, counts-squares, opposite-only"
    })
    void theKitConfirmsAMistake(String id, String bug, String mistake) {
        ProgramDiagnosis diagnosis = throughKit(id, bug);

        assertThat(diagnosis.outputs().isConfirmed()).isTrue();
        assertThat(diagnosis.outputs().explanations())
                .extracting(Explanation::ids)
                .containsExactly(List.of(mistake));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nets", "folding"})
    void theKitConfirmsEveryMistakeInItsLastForm(String id) {
        Puzzle puzzle = UnderTest.puzzle(id);
        for (Mistake mistake : puzzle.catalogue().mistakes()) {
            Blame blame = Blame.of(
                    puzzle,
                    KitInputs.of(puzzle).stream()
                            .map(input -> Probes.printout(
                                    mistake.forms().get(mistake.forms().size() - 1), input))
                            .toList(),
                    List.of());

            assertThat(blame.isConfirmed()).as(mistake.id()).isTrue();
            assertThat(blame.explanations()).extracting(Explanation::ids).contains(List.of(mistake.id()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nets    | five-rows      | It prints no where it should print yes | lastRow >= 1
            nets    | two-rows       | It prints yes where it should print no | otherBox >= 1
            folding | negative-index | It does not print 0 where it should    | acrossEdges >= 1
            folding | five-rows      | It prints 0 where it should not        | lastRow >= 1
            """)
    void aBugWithNoModelGetsItsConditionAndNoBlame(String id, String bug, String title, String condition) {
        ProgramDiagnosis diagnosis = throughKit(id, bug);

        assertThat(diagnosis.outputs().explanations()).isEmpty();
        assertThat(diagnosis.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.title().in(Language.EN)).isEqualTo(title);
            assertThat(failure.when()).contains(condition);
            assertThat(failure.mistakes()).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"nets", "folding"})
    void aRightProgramPassesATrialWithinItsRuns(String id) throws Exception {
        Trial trial = Trial.of(
                UnderTest.puzzle(id),
                1,
                Duration.ofSeconds(1),
                (input, limit, stage) -> Runs.of(input, each -> PaperStudent.run("", Inputs.text(each))));

        assertThat(trial.failure()).isNull();
        assertThat(trial.runs()).isBetween(200, Trial.MAX_RUNS);
    }

    @Test
    void capitalsAreAFaultOfForm() {
        ProgramDiagnosis diagnosis = throughKit("nets", "capitals");

        assertThat(diagnosis.outputs().report().formFaults()).containsExactly("letter-case");
        assertThat(diagnosis.headline().in(Language.EN)).contains("capital letters");
        assertThat(diagnosis.failures()).hasSize(1);
    }

    @Test
    void oneOutputGetsOnlyAGuessAndIsToldItsWrongGrid() {
        Puzzle nets = UnderTest.puzzle("nets");
        String input = Inputs.text(nets.catalogue().checkup().get(1));
        ProgramDiagnosis diagnosis = Runs.ofPaste(nets, input, PaperStudent.run("keeps-visited", input));
        Comparison comparison = diagnosis.outputs().firstWrong().orElseThrow();

        assertThat(diagnosis.report().confidence()).isEqualTo("tentative");
        assertThat(diagnosis
                        .findings()
                        .parting(comparison)
                        .orElseThrow()
                        .sentence()
                        .in(Language.EN))
                .startsWith("Grid 3 should print yes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            False True False | Grid 1 should print no (line 1 of the output), but your program printed False
            yes              | where grid 1 should print no
            """)
    void aWrongWordIsQuotedAsItWasPrinted(String output, String words) {
        Puzzle nets = UnderTest.puzzle("nets");
        ProgramDiagnosis diagnosis =
                Runs.ofPaste(nets, Inputs.text(nets.catalogue().checkup().get(0)), output);
        Comparison comparison = diagnosis.outputs().firstWrong().orElseThrow();

        assertThat(diagnosis.report().summary().formFaults()).isEmpty();
        assertThat(diagnosis
                        .findings()
                        .parting(comparison)
                        .orElseThrow()
                        .sentence()
                        .in(Language.EN))
                .contains(words);
    }

    /** The check-up's right outputs are no yes no, yes no yes and no yes yes. */
    @ParameterizedTest
    @CsvSource({"no yes yes, true", "no no no, false"})
    void verdictsAreTakenForSwappedOnlyIfTheOthersAreRight(String third, boolean swapped) {
        Puzzle nets = UnderTest.puzzle("nets");
        List<Input> inputs = nets.catalogue().checkup();
        Diagnosis diagnosis = Diagnosis.of(
                nets,
                List.of(
                        new Attempt(inputs.get(0), "yes no yes"),
                        new Attempt(inputs.get(1), "no yes no"),
                        new Attempt(inputs.get(2), third)));

        assertThat(diagnosis.report().formFaults().contains("outputs-swapped")).isEqualTo(swapped);
    }

    @Test
    void aFaultOfEveryRunThatEndsIsToldAsThat() {
        ProgramDiagnosis diagnosis = Runs.throughKit(UnderTest.puzzle("nets"), input -> {
            if (Inputs.text(input).startsWith("1")) {
                throw new IllegalStateException(Runs.trace(3, "IndexError: list index out of range"));
            }
            return PaperStudent.run("capitals", Inputs.text(input));
        });

        assertThat(diagnosis.failures())
                .filteredOn(failure -> "letter-case".equals(failure.cause()))
                .map(failure -> requireNonNull(failure.condition()).in(Language.EN))
                .singleElement()
                .asString()
                .endsWith("on which the program ran to its end.");
    }

    @Test
    void aProgramIsOnlyRightSoFarWhileARoundCouldShowAMistake() {
        Puzzle nets = UnderTest.puzzle("nets");
        List<Execution> runs = Stream.concat(
                        nets.catalogue().checkup().stream(),
                        TrialInputs.features(nets).kinds().stream().map(kind -> kind.example()))
                .map(input -> Runs.of(input, each -> PaperStudent.run("", Inputs.text(each))))
                .toList();
        ProgramDiagnosis diagnosis = ProgramDiagnosis.of(nets, ProgramRuns.of(runs));

        assertThat(diagnosis.untried()).isEmpty();
        assertThat(diagnosis.headline().in(Language.EN)).isEqualTo("Right so far");
    }

    private static ProgramDiagnosis throughKit(String id, String bug) {
        return Runs.throughKit(UnderTest.puzzle(id), input -> PaperStudent.run(bug, Inputs.text(input)));
    }
}
