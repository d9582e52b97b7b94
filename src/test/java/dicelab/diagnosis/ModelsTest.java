package dicelab.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Printout;
import dicelab.text.Language;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The models, and the matching of named mistakes, against programs written apart from them. */
class ModelsTest {
    private static final List<String> WITH_MORE_FORMS = List.of("one-face-table", "faces-start-numbered");

    @Property(tries = 150, seed = "1")
    void eachFormPrintsWhatAStudentWithThatBugPrints(
            @ForAll Classroom room, @ForAll long seed, @ForAll @IntRange(min = 1, max = 80) int steps) {
        String text = room.randomInput(seed, steps);
        Input input = Inputs.read(room.puzzle, text);
        assertThat(room.puzzle.catalogue().faultless().output(input))
                .isEqualTo(
                        Inputs.output(input).lines().mapToInt(Integer::parseInt).toArray());
        for (String bug : room.bugs) {
            byte[] printed = mistake(room, bug.split("/")[0]).outputs(input).get(bug.endsWith("/2") ? 1 : 0);
            assertThat(new String(printed, UTF_8))
                    .as(bug)
                    .isEqualTo(room.program(List.of(bug)).apply(text));
        }
    }

    @Property(tries = 100, seed = "2")
    void theExplanationsAreTheSmallestSetsThatPrintTheSame(
            @ForAll Classroom room, @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int steps) {
        String input = room.randomInput(seed, steps);
        // A mirrored die with numbered faces is a form that these students lack, so it is left out on both sides.
        List<List<String>> students = room.students.stream()
                .filter(set -> !set.contains("faces-start-numbered"))
                .toList();
        String output = room.program(students.get(Math.floorMod(seed * 31 + steps, students.size())))
                .apply(input);
        List<List<String>> alike = students.stream()
                .filter(set -> room.program(set).apply(input).equals(output))
                .toList();

        Report report = room.diagnose(input, output).report();

        assertThat(report.searchCutShort()).isFalse();
        assertThat(report.verdict()).isEqualTo(alike.get(0).isEmpty() ? Verdict.CORRECT : Verdict.WRONG);
        int size = report.explanations().stream().mapToInt(List::size).max().orElse(0);
        // An output that says next to nothing is not worth a guess of several mistakes.
        Input read = Inputs.read(room.puzzle, input);
        Printout printout =
                new Printout(read, output.lines().mapToInt(Integer::parseInt).toArray());
        boolean owed = alike.get(0).size() == 1
                || Evidence.against(room.puzzle.catalogue().faultless(), List.of(printout)) > 4;
        assertThat(size).isBetween(owed ? 1 : 0, alike.get(0).size());
        List<List<String>> expected = alike.stream()
                .filter(set -> size > 0 && set.size() == size)
                .map(Classroom::ids)
                .toList();
        assertThat(report.explanations()).containsAll(expected);
        // The catalogue has more mistakes than these students, and more tables. Of the rest, nothing else may fit.
        assertThat(report.explanations())
                .filteredOn(ids -> room.bugs.containsAll(ids) && Collections.disjoint(ids, WITH_MORE_FORMS))
                .isSubsetOf(expected);
        assertThat(room.diagnose(input, output).explanations())
                .allSatisfy(explanation -> assertThat(explanation.model().tokens(read))
                        .isEqualTo(output.lines().toList()));
    }

    @Property(tries = 100, seed = "3")
    void aRightOutputListsTheMistakesThatPrintItToo(
            @ForAll Classroom room, @ForAll long seed, @ForAll @IntRange(min = 1, max = 20) int steps) {
        String input = room.randomInput(seed, steps);
        String right = room.program(List.of()).apply(input);
        List<String> hidden = room.bugs.stream()
                .filter(bug -> room.program(List.of(bug)).apply(input).equals(right))
                .toList();

        List<String> unseen = room.diagnose(input, right).unseen().stream()
                .map(Mistake::id)
                .filter(room.bugs::contains)
                .filter(id ->
                        !id.equals("one-face-table") || Classroom.ids(hidden).contains(id))
                .toList();

        assertThat(unseen).hasSameElementsAs(Classroom.ids(hidden));
    }

    @Property(tries = 100, seed = "4")
    void mirroredAndLateCopyingProgramsAreRight(@ForAll long seed) {
        String input = Classroom.ROLLING.randomInput(seed, 60);
        for (RollingStudent student : List.of(
                new RollingStudent().mirrored(1),
                new RollingStudent().mirrored(3),
                new RollingStudent("copies-on-leaving").mirrored(1).mirrored(3))) {
            assertThat(Classroom.ROLLING.diagnose(input, student.run(input)).report())
                    .isEqualTo(new Report(Verdict.CORRECT, null, List.of(), null));
        }
    }

    @Test
    void aMirroredProgramIsBlamedOnlyForItsRealMistake() {
        for (String bug : RollingStudent.BUGS) {
            for (RollingStudent student : List.of(
                    new RollingStudent(bug).mirrored(1),
                    new RollingStudent(bug).mirrored(3),
                    new RollingStudent(bug).mirrored(1).mirrored(3))) {
                assertThat(Classroom.ROLLING.checkUp(student::run).report().explanations())
                        .containsExactly(Classroom.ids(List.of(bug)));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROLLING  | copies-on-leaving    | prints-bottom                          | the die and the board are right
            ROLLING  | copies-on-leaving    | turns-when-blocked                     | At command
            ROLLING  | copies-on-leaving    | start-swapped                          | Before the first command
            ROLLING  | copies-on-leaving    | faces-start-numbered                   | Before the first command
            ROLLING  | blocked-copies-first | copies-when-blocked turns-when-blocked | At command
            STACKING | hides-the-top-below  | face-from-first-die                    | From start
            """)
    void aMistakeIsNamedInAProgramOfAnotherStyle(Classroom room, String style, String bugs, String slip) {
        List<String> ids = List.of(bugs.split(" "));
        assertThat(room.checkUp(room.program(List.of(style))).firstWrong()).isEmpty();

        Diagnosis diagnosis = room.checkUp(room.program(List.of((bugs + " " + style).split(" "))));

        assertThat(diagnosis.report().explanations()).containsExactly(ids);
        assertThat(new Findings(diagnosis)
                        .slip(diagnosis.explanations().get(0))
                        .exhibit()
                        .sentence()
                        .in(Language.EN))
                .contains(slip);
    }

    @Test
    void anotherStyleIsNotTriedOnOneNumber() {
        String tower = Inputs.randomTower(3, 1_000);
        String output = new StackingStudent("face-from-first-die", "hides-the-top-below").run(tower);
        assertThat(Classroom.STACKING.diagnose(tower, output).explanations())
                .map(Explanation::ids)
                .doesNotContain(List.of("face-from-first-die"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cell-not-cleared    | 2 3 0 0 7 / 0 2 3 / 4 5 6 / 4 1 3 2 4 1 1 | 7 | At command 1 (south), cell (1, 0) holds 4 instead of 0.
            start-swapped       | 2 3 0 1 3 / 7 0 3 / 4 5 6 / 1 1 2         | 2 | Before the first command, the die is at (1, 0) instead of (0, 1).
            turns-when-blocked  | 1 3 0 1 4 / 9 0 7 / 2 2 1 1               | 4 | At command 2 (west), the bottom face holds 0 instead of 9.
            prints-bottom       | 1 2 0 0 2 / 0 8 / 3 1                     | 2 | At command 2 (east), the die and the board are right, but it prints 8 instead of 0.
            prints-when-blocked | 1 2 0 0 2 / 0 8 / 1 1                     | 2 | At command 2 (east), the die and the board are right, but it prints 0 instead of nothing.
            edge-off-by-one     | 1 2 0 0 2 / 0 8 / 1 1                     | 2 | At command 2 (east), the die is at (0, 2) instead of (0, 1).
            one-face-table/2    | 3 3 0 0 5 / 0 1 2 / 3 4 5 / 6 7 8 / 4 4 1 3 2 | 5 | At command 5 (west), the top face holds 7 instead of 0.
            """)
    void theStateGoesWrongNoLaterThanTheOutput(String bug, String scenario, int parts, String slip) {
        String input = Inputs.lines(scenario);
        Diagnosis diagnosis = Classroom.ROLLING.diagnose(input, new RollingStudent(bug).run(input));
        assertThat(diagnosis.report().firstWrongStep()).isEqualTo(parts);
        assertThat(slipOf(diagnosis, bug)).isEqualTo(slip);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            three-starts           | Start D is never tried, and it scores 29, more than any start that is.
            always-six             | From start A, die 1 gives 6 instead of 4.
            opposite-sums-to-seven | From start A, die 1 is taken to have 2 on top instead of 6.
            """)
    void aTowerGoesWrongOnTheStartThatDecidesIt(String bug, String slip) {
        Diagnosis diagnosis = Classroom.STACKING.diagnose(Inputs.TOWER, new StackingStudent(bug).run(Inputs.TOWER));
        assertThat(diagnosis.report().firstWrongStep()).isNull();
        assertThat(slipOf(diagnosis, bug)).isEqualTo(slip);
    }

    @Test
    void theShortestUnclearedCellChangesOnlyTheLastLine() {
        Input input = Inputs.read(Inputs.ROLLING, "2 3 0 0 7 / 0 2 3 / 4 5 6 / 4 1 3 2 4 1 1");
        String printed = new String(
                mistake(Classroom.ROLLING, "cell-not-cleared").outputs(input).get(0), UTF_8);
        assertThat(Inputs.output(input)).isEqualTo("0\n".repeat(6) + "5\n");
        assertThat(printed).isEqualTo("0\n".repeat(6) + "4\n");
    }

    private static String slipOf(Diagnosis diagnosis, String bug) {
        Explanation explanation = diagnosis.explanations().stream()
                .filter(each -> each.ids().equals(Classroom.ids(List.of(bug))))
                .findFirst()
                .orElseThrow();
        return new Findings(diagnosis).slip(explanation).exhibit().sentence().in(Language.EN);
    }

    private static Mistake mistake(Classroom room, String id) {
        return room.puzzle.catalogue().mistakes().stream()
                .filter(mistake -> mistake.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
