package dicelab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The proof of the check-up. Two programs count as alike if they agree on a hundred random inputs. */
@Tag("search")
class CheckupTest {

    @ParameterizedTest
    @EnumSource
    void itIsSmallAndWithinTheJudgesLimits(Classroom room) {
        assertThat(room.puzzle.catalogue().checkup()).hasSizeBetween(2, 3).allSatisfy(input -> {
            assertThat(input.pastJudgeLimits()).isEmpty();
            assertThat(Inputs.text(input)).hasSizeLessThan(250);
        });
    }

    @ParameterizedTest
    @EnumSource
    void aRightProgramLeavesNoMistakeUnseen(Classroom room) {
        Diagnosis diagnosis = room.checkUp(room.program(List.of()));
        assertThat(diagnosis.report()).isEqualTo(new Report(Verdict.CORRECT, null, List.of(), null));
        assertThat(diagnosis.unseen()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyStudentIsToldTheSmallestSetsThatBehaveLikeTheirs(Classroom room) {
        List<String> inputs = randomInputs(room);
        Map<List<String>, List<List<String>>> alike = new LinkedHashMap<>();
        for (List<String> set : room.students.subList(1, room.students.size())) {
            List<String> outputs = inputs.stream().map(room.program(set)).toList();
            alike.computeIfAbsent(outputs, key -> new ArrayList<>()).add(set);
        }
        List<List<String>> unconfirmed = new ArrayList<>();
        for (List<List<String>> sets : alike.values()) {
            List<List<String>> smallest = sets.stream()
                    .filter(set -> set.size() == sets.get(0).size())
                    .map(Classroom::ids)
                    .toList();
            Blame blame = new Examination(room.puzzle, room.program(sets.get(0))).afterRounds();
            assertThat(blame.explanations())
                    .map(Explanation::ids)
                    .filteredOn(room.bugs::containsAll)
                    .hasSameElementsAs(smallest);
            if (!blame.isConfirmed()) {
                unconfirmed.add(sets.get(0));
            }
        }
        // Where the board never changes, taking a cell a second time hardly ever shows.
        assertThat(unconfirmed)
                .isSubsetOf(List.of(List.of("copies-when-blocked", "always-takes-cell/2", "faces-start-numbered")));
    }

    /** This one needs no student, so it covers a mistake from the day that its model is added. */
    @ParameterizedTest
    @EnumSource
    void everyFormOfEveryMistakeIsNamedByItsRounds(Classroom room) {
        for (Mistake mistake : room.puzzle.catalogue().mistakes()) {
            for (Model form : mistake.forms()) {
                if (room.puzzle.catalogue().checkup().stream().noneMatch(form::crashesOn)) {
                    Blame blame = new Examination(room.puzzle, text -> run(form, Inputs.read(room.puzzle, text)))
                            .afterRounds();
                    assertThat(blame.explanations()).map(Explanation::ids).contains(List.of(mistake.id()));
                }
            }
        }
    }

    private static String run(Model model, Input input) {
        if (model.crashesOn(input)) {
            throw new IndexOutOfBoundsException();
        }
        return String.join("\n", model.tokens(input));
    }

    private static List<String> randomInputs(Classroom room) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> room.randomInput(seed * 7919L, 1 + seed))
                .toList();
    }
}
