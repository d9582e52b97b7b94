package dicelab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The proof of the check-up. Two programs count as alike if they agree on a hundred random inputs. */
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
        for (List<List<String>> sets : alike.values()) {
            List<List<String>> smallest = sets.stream()
                    .filter(set -> set.size() == sets.get(0).size())
                    .map(Classroom::ids)
                    .toList();
            Diagnosis diagnosis = room.checkUp(room.program(sets.get(0)));
            assertThat(diagnosis.report().explanations()).hasSameElementsAs(smallest);
            assertThat(new Findings(diagnosis).caveats()).isEmpty();
        }
    }

    /** This one needs no student, so it covers a mistake from the day that its model is added. */
    @ParameterizedTest
    @EnumSource
    void modelsThatAgreeOnItAreAlike(Classroom room) {
        List<Input> inputs = randomInputs(room).stream()
                .map(text -> Inputs.read(room.puzzle, text))
                .toList();
        List<Input> checkup = room.puzzle.catalogue().checkup();
        Map<List<String>, List<String>> behaviours = new LinkedHashMap<>();
        List<Model> models = new ArrayList<>();
        addModels(
                room.puzzle.catalogue().faultless(),
                room.puzzle.catalogue().mistakes(),
                room.puzzle.catalogue().mostAtOnce(),
                models);
        for (Model model : models) {
            List<String> behaviour = outputs(model, inputs);
            List<String> printed = outputs(model, checkup);
            assertThat(printed).doesNotContain("[]");
            assertThat(behaviours.computeIfAbsent(printed, key -> behaviour)).isEqualTo(behaviour);
        }
        assertThat(behaviours).hasSizeGreaterThan(room.bugs.size());
    }

    private static void addModels(Model model, List<Mistake> rest, int room, List<Model> models) {
        models.add(model);
        for (int i = 0; room > 0 && i < rest.size() && !rest.get(i).isOpen(); i++) {
            for (Model form : rest.get(i).addTo(model)) {
                addModels(form, rest.subList(i + 1, rest.size()), room - 1, models);
            }
        }
    }

    private static List<String> outputs(Model model, List<Input> inputs) {
        return inputs.stream().map(model::output).map(Arrays::toString).toList();
    }

    private static List<String> randomInputs(Classroom room) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> room.randomInput(seed * 7919L, 1 + seed))
                .toList();
    }
}
