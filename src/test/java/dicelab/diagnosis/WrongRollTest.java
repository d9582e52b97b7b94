package dicelab.diagnosis;

import static dicelab.diagnosis.Classroom.ROLLING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The search over face movements: complete, exact, and honest about chance. */
class WrongRollTest {
    private static final int MOVEMENTS = 6 * 6 * 6 * 6 * 6 * 6;
    private static final int[] EAST_LOSING_A_FACE = {4, 2, 1, 6, 5, 4};
    private static final int[] HALF_AN_EAST_ROLL = {4, 2, 1, 4, 5, 6};

    @Test
    void theMovementIsFoundAndTold() {
        Diagnosis diagnosis = ROLLING.checkUp(new RollingStudent().rolling(1, HALF_AN_EAST_ROLL)::run);
        assertThat(diagnosis.report().explanations()).containsExactly(List.of("wrong-roll"));
        assertThat(diagnosis
                        .explanations()
                        .get(0)
                        .model()
                        .openForm()
                        .orElseThrow()
                        .sentence()
                        .in(Language.EN))
                .isEqualTo("On a roll east, bottom keeps its face (it should get the east),"
                        + " west keeps its face (it should get the bottom).");
        assertThat(new Findings(diagnosis).caveats()).isEmpty();
    }

    @Property(tries = 40, seed = "5")
    void theCheckupNamesAnyMovementAloneOrBesideAnotherMistake(
            @ForAll @IntRange(min = 1, max = 4) int command, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> others = RollingStudent.BUGS.stream()
                .filter(bug -> !bug.startsWith("one-face-table"))
                .toList();
        String[] bugs = random.nextBoolean() ? new String[0] : new String[] {others.get(random.nextInt(others.size()))};
        RollingStudent student = new RollingStudent(bugs).rolling(command, places(random.nextInt(MOVEMENTS)));

        Diagnosis diagnosis = ROLLING.checkUp(student::run);

        assertThat(diagnosis.explanations()).isNotEmpty().allSatisfy(explanation -> {
            assertThat(explanation.ids()).contains("wrong-roll").hasSizeLessThanOrEqualTo(1 + bugs.length);
            for (Input input : Inputs.ROLLING.catalogue().checkup()) {
                assertThat(explanation.model().output(input)).isEqualTo(numbers(student.run(Inputs.text(input))));
            }
        });
    }

    @Test
    void itIsFoundBesideTwoOtherMistakes() {
        RollingStudent student = new RollingStudent("start-swapped", "cell-not-cleared").rolling(1, HALF_AN_EAST_ROLL);
        assertThat(ROLLING.checkUp(student::run).report().explanations())
                .containsExactly(List.of("cell-not-cleared", "start-swapped", "wrong-roll"));
    }

    @Test
    void theSearchAgreesWithTryingEveryMovement() {
        String input = Inputs.lines("3 3 1 1 12 / 4 7 2 / 9 0 5 / 0 3 8 / 1 3 2 2 4 4 1 1 3 2 3 1");
        int[] in = numbers(input);
        // Each movement once, noting what can be printed; the one right movement a direction is among them.
        Set<String> printable = new HashSet<>();
        for (int code = 0; code < 4 * MOVEMENTS; code++) {
            printable.add(new RollingStudent()
                    .rolling(1 + code / MOVEMENTS, places(code % MOVEMENTS))
                    .run(in));
        }
        Catalogue catalogue = Inputs.ROLLING.catalogue();
        Mistake wrongRoll = catalogue.mistakes().stream()
                .filter(Mistake::isOpen)
                .findFirst()
                .orElseThrow();
        Model open = wrongRoll.addTo(catalogue.faultless()).get(0);
        Input route = Inputs.read(Inputs.ROLLING, input);
        Random random = new Random(6);
        for (String output : printable) {
            int[] nearMiss = numbers(output);
            nearMiss[random.nextInt(nearMiss.length)] = random.nextInt(10);
            for (int[] printed : List.of(numbers(output), nearMiss)) {
                Optional<Model> found = open.fit(List.of(new Printout(route, printed)), new WorkLimit(Long.MAX_VALUE));
                assertThat(found.isPresent()).isEqualTo(printable.contains(lines(printed)));
                found.ifPresent(model -> assertThat(model.output(route)).isEqualTo(printed));
            }
        }
        assertThat(printable).hasSizeGreaterThan(500);
    }

    @Test
    void aNamedMistakeIsPreferredWhenBothFit() {
        // An east roll that brings up the bottom face prints this too.
        String input = Inputs.lines("1 3 0 0 2 / 0 8 7 / 1 1");
        String output = new RollingStudent("copies-before-turning").run(input);
        assertThat(new RollingStudent().rolling(1, 6, 2, 1, 4, 5, 3).run(input)).isEqualTo(output);
        assertThat(ROLLING.diagnose(input, output).report().explanations())
                .contains(List.of("copies-before-turning"))
                .allSatisfy(ids -> assertThat(ids).doesNotContain("wrong-roll"));
    }

    @Test
    void severalNamedMistakesNeverHideALoneWrongRoll() {
        int fitByChance = 0;
        for (int seed = 0; seed < 200; seed++) {
            String input = ROLLING.randomInput(seed * 7919L, 14);
            Diagnosis diagnosis = ROLLING.diagnose(
                    input, new RollingStudent().rolling(1, EAST_LOSING_A_FACE).run(input));
            Report report = diagnosis.report();
            if (report.explanations().stream().anyMatch(ids -> ids.size() > 1)) {
                fitByChance++;
                assertThat(diagnosis.explanations().stream().limit(Findings.TOLD_IN_FULL))
                        .map(Explanation::ids)
                        .contains(List.of("wrong-roll"));
                assertThat(report.alsoFits()).contains(List.of("wrong-roll"));
            } else {
                assertThat(report.alsoFits()).isEmpty();
            }
        }
        assertThat(fitByChance).isPositive();
    }

    @Property(tries = 60, seed = "7")
    void oneChangedLineNeverEarnsAConfidentWrongRoll(
            @ForAll long seed, @ForAll @IntRange(min = 6, max = 30) int steps) {
        String input = Inputs.randomRoute(seed, 4, 4, steps, 9);
        int[] output = numbers(new RollingStudent().run(input));
        int line = Math.floorMod(seed, output.length);
        output[line] = (output[line] + 1 + Math.floorMod(seed, 9)) % 10;

        Diagnosis diagnosis = ROLLING.diagnose(input, lines(output));

        assertThat(diagnosis.report().explanations())
                .filteredOn(ids -> ids.contains("wrong-roll"))
                .isSubsetOf(List.of(List.of("wrong-roll")));
        assertThat(new Findings(diagnosis).caveats().stream().map(Message::key))
                .isEqualTo(diagnosis.explanations().isEmpty() ? List.of() : List.of("diagnosis.says.thin"));
    }

    @Test
    void twoWrongDirectionsAreNotBlamedOnOne() {
        RollingStudent twoWrongRolls =
                new RollingStudent().rolling(1, HALF_AN_EAST_ROLL).rolling(3, 5, 1, 3, 4, 5, 2);
        Diagnosis diagnosis = ROLLING.checkUp(twoWrongRolls::run);
        assertThat(diagnosis.report().explanations()).containsExactly(List.of("wrong-rolls"));
        assertThat(diagnosis.report().searchCutShort()).isFalse();
    }

    private static int[] places(int code) {
        int[] places = new int[6];
        for (int i = 0, rest = code; i < places.length; i++, rest /= 6) {
            places[i] = 1 + rest % 6;
        }
        return places;
    }

    private static int[] numbers(String text) {
        return Arrays.stream(text.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static String lines(int[] numbers) {
        return Arrays.stream(numbers).mapToObj(number -> number + "\n").reduce("", String::concat);
    }
}
