package dicelab.diagnosis;

import static dicelab.diagnosis.Classroom.ROLLING;
import static dicelab.diagnosis.Classroom.STACKING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Slip;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole families of mistakes, several at once, and beside unknown ones: named, and confirmed only when it is safe. */
class FamiliesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            never starts from A           | start-face-skipped
            never starts from F           | start-face-skipped
            never starts from a 1         | start-value-skipped
            never starts from a 6         | start-value-skipped
            keeps the last start          | one-start
            total is not reset            | total-not-reset
            skips the last die            | last-die-left-out
            only the bottom is hidden     | only-bottom-left-out
            only the top is hidden        | only-top-left-out
            four only with six below      | four-one-way
            bottom is never updated       | bottom-not-updated
            opposite faces are neighbours | wrong-pairs
            E has the wrong opposite      | opposite-table-wrong
            face F is never a side        | side-face-missed
            hidden six always gives 4     | side-cases-wrong
            first die always gives 6      | first-die-side-wrong
            last die always gives 6       | last-die-side-wrong
            hidden faces stay erased      | faces-stay-hidden
            drops starts that trail early | start-given-up
            """)
    void theFirstRoundCatchesItAndLaterOnesConfirmIt(String bug, String id) {
        List<Blame> rounds = new Examination(STACKING.puzzle, input -> BuggyStacking.run(bug, input)).inRounds();
        assertThat(ids(rounds.get(0))).contains(List.of(id));
        assertConfirmed(rounds.get(rounds.size() - 1), id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            opposite-table-wrong | FAEFCB | BCDE ACEF ABDF ACEF ABDF BCDE | 6 5 4
            side-list-wrong      | FDEBCA | BCDE ACEF ABDE ACE  ABDE BCDE | 6 5 4
            side-cases-wrong     | FDEBCA | BCDE ACEF ABDF ACEF ABDF BCDE | 6 5 3
            """)
    void aTableThatNoListHoldsIsFound(String id, String opposites, String sides, String gives) {
        Blame blame = examine(STACKING, input -> withTables(input, opposites, sides.split(" +"), gives))
                .on(KitInputs.of(STACKING.puzzle));

        assertConfirmed(blame, id);
    }

    /** With the right lists of sides it leaves out whatever it takes for the top. */
    private static String withTables(String input, String opposites, String[] sides, String gives) {
        List<String> dice = input.replace(" ", "").lines().skip(1).toList();
        int best = 0;
        for (char start : dice.get(0).toCharArray()) {
            int total = 0;
            char bottom = start;
            for (String die : dice) {
                int face = die.indexOf(bottom);
                char top = die.charAt(opposites.charAt(face) - 'A');
                String shown = opposites.equals("FDEBCA")
                        ? sides[face]
                                .chars()
                                .mapToObj(side -> "" + die.charAt(side - 'A'))
                                .reduce("", String::concat)
                        : die.replace(bottom, '0').replace(top, '0');
                int side = shown.chars().max().orElseThrow() - '0';
                total += side < 4 ? side : gives.charAt(2 * (6 - side)) - '0';
                bottom = top;
            }
            best = Math.max(best, total);
        }
        return best + "\n";
    }

    @Test
    void threeTotalsAreOnlyAGuess() {
        Blame blame = examine(STACKING, new StackingStudent("face-from-first-die")::run)
                .inRounds()
                .get(0);
        assertThat(ids(blame)).containsExactly(List.of("face-from-first-die"));
        assertThat(blame.isConfirmed()).isFalse();
        assertThat(blame.next()).isPresent();
    }

    @Test
    void threeMistakesInATowerAreFound() {
        String[] bugs = {"never-four", "opposite-by-index", "three-starts"};
        assertConfirmed(examine(STACKING, new StackingStudent(bugs)::run).afterRounds(), bugs);
    }

    @Test
    void fiveMistakesInARouteAreFound() {
        String[] bugs = {
            "copies-before-turning", "edge-off-by-one", "face-erased", "start-swapped", "turns-when-blocked"
        };
        assertConfirmed(examine(ROLLING, new RollingStudent(bugs)::run).afterRounds(), bugs);
    }

    @Property(tries = 12, seed = "8")
    void anyOneFaceTableIsInferred(@ForAll long seed, @ForAll boolean withAnother) {
        RollingStudent student = (withAnother ? new RollingStudent("start-swapped") : new RollingStudent())
                .lookingUp(table(new Random(seed)));
        Blame blame = examine(ROLLING, student::run).afterRounds();
        assertConfirmed(blame, (withAnother ? "one-face-table start-swapped" : "one-face-table").split(" "));
    }

    @Test
    void everyDirectionMayBeWrong() {
        // The old faces were never copied, so each roll reads one that it has already overwritten.
        RollingStudent student = new RollingStudent()
                .rolling(1, 4, 2, 4, 6, 5, 4)
                .rolling(2, 3, 2, 6, 3, 5, 3)
                .rolling(3, 5, 5, 3, 4, 6, 5)
                .rolling(4, 2, 6, 3, 4, 2, 2);
        assertConfirmed(examine(ROLLING, student::run).afterRounds(), "wrong-rolls");
    }

    @ParameterizedTest
    @CsvSource({"start-swapped", "prints-when-blocked", "one-face-table", "cell-not-cleared"})
    void aKnownMistakeIsNamedBesideAnUnknownOne(String known) {
        // The unknown one: a 9 is printed as 6.
        UnaryOperator<String> program =
                input -> new RollingStudent(known).run(input).replace('9', '6');
        Blame blame = examine(ROLLING, program).on(Examination.manyInputs(ROLLING.puzzle, 2));
        assertThat(blame.explanations()).isEmpty();
        assertThat(blame.partial()).singleElement().satisfies(partial -> {
            assertThat(partial.explanation().ids()).containsExactly(known);
            assertThat(partial.runs()).isNotEmpty();
        });
    }

    @Test
    void crashesAreBlamedOnTheEdgeOnlyIfTheyFollowIt() {
        List<Input> inputs = Examination.manyInputs(ROLLING.puzzle, 2);
        RollingStudent right = new RollingStudent();
        RollingStudent loose = new RollingStudent("edge-off-by-one");
        // With no room to spare, an edge that is one too far shows only as a crash.
        List<Input> overTheEdge = inputs.stream()
                .filter(input -> loose.leavesBoard(Inputs.text(input)))
                .toList();
        List<Input> others =
                inputs.stream().filter(input -> !overTheEdge.contains(input)).toList();
        Blame blame = examine(ROLLING, right::run).on(others);

        assertThat(blame.ofCrashes(overTheEdge)).map(Mistake::id).contains("rolls-off-board");
        assertThat(blame.ofCrashes(inputs)).isEmpty();
    }

    @Test
    void aKnownMistakeIsNamedBesideAnUnknownOneInATower() {
        // The unknown one: only the first 50 dice are read.
        UnaryOperator<String> program = input -> new StackingStudent("opposite-by-index")
                .run(String.join("\n", input.lines().limit(51).toList()));
        Blame blame = examine(STACKING, program).on(Examination.manyInputs(STACKING.puzzle, 2));
        assertThat(blame.partial())
                .map(partial -> partial.explanation().ids())
                .containsExactly(List.of("opposite-by-index"));
    }

    @ParameterizedTest
    @EnumSource
    void noExampleShowsAnotherMistakesPicture(Classroom room) {
        List<Mistake> mistakes = room.puzzle.catalogue().mistakes();
        for (Mistake mistake : mistakes) {
            MistakeNotes notes = new MistakeNotes(room.puzzle, mistake);
            Input example = notes.example();
            Slip slip = notes.model().slip(example);
            assertThat(mistakes)
                    .filteredOn(other -> {
                        Model model = new MistakeNotes(room.puzzle, other).model();
                        return MistakeExample.lookAlike(slip, model.slip(example))
                                && !Probes.areAlike(room.puzzle, model, notes.model());
                    })
                    .map(Mistake::id)
                    .as(mistake.id())
                    .isEmpty();
        }
    }

    @Test
    void theModelForSomeIdsMakesJustThoseMistakes() {
        List<String> ids = List.of("cell-not-cleared", "one-face-table");
        Model model = ROLLING.puzzle.catalogue().model(ids).orElseThrow();
        assertThat(model.tokens(Inputs.read(ROLLING.puzzle, RollingStudent.ROUTE)))
                .isEqualTo(
                        ROLLING.program(ids).apply(RollingStudent.ROUTE).lines().toList());
        assertThat(ROLLING.puzzle.catalogue().model(List.of("no-such-mistake"))).isEmpty();
        assertThat(ROLLING.puzzle.catalogue().model(List.of("wrong-roll", "one-face-table")))
                .isEmpty();
    }

    /** Each face leads to its four neighbours, in any order. */
    private static int[][] table(Random random) {
        int[][] table = new int[7][];
        for (int top = 1; top <= 6; top++) {
            List<Integer> next =
                    new ArrayList<>(IntStream.rangeClosed(1, 6).boxed().toList());
            next.removeAll(List.of(top, 7 - top));
            Collections.shuffle(next, random);
            table[top] = next.stream().mapToInt(Integer::intValue).toArray();
        }
        return table;
    }

    private static Examination examine(Classroom room, UnaryOperator<String> program) {
        return new Examination(room.puzzle, program);
    }

    private static void assertConfirmed(Blame blame, String... ids) {
        assertThat(ids(blame)).containsExactly(List.of(ids));
        assertThat(blame.isConfirmed()).isTrue();
    }

    private static List<List<String>> ids(Blame blame) {
        return blame.explanations().stream().map(Explanation::ids).toList();
    }
}
