package dicelab.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.puzzle.Question.Choice;
import dicelab.puzzle.Question.Verdict;
import dicelab.puzzle.Solution.Start;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every possible guess is judged as a plain model of the rules would judge it, and is told why. */
class QuestionTest {
    /** For each command, the ring of faces that it moves: top, ahead, bottom, behind. */
    private static final List<List<String>> RINGS = List.of(
            List.of("top", "east", "bottom", "west"),
            List.of("top", "west", "bottom", "east"),
            List.of("top", "north", "bottom", "south"),
            List.of("top", "south", "bottom", "north"));

    private static final int[] OPPOSITE = {5, 3, 4, 1, 2, 0};

    @Test
    void everyQuestionHasTheSameChoicesAndSomeOfThemAreRight() {
        for (Puzzle puzzle : UnderTest.offering(Feature.PRACTICE)) {
            for (Input input : UnderTest.examples(puzzle)) {
                Trace trace = input.solve().trace();
                List<List<String>> guesses = guesses(trace.question(1));
                for (int step = 1; step <= input.steps(); step++) {
                    Question question = trace.question(step);
                    assertThat(guesses(question)).isEqualTo(guesses);
                    assertThat(guesses.stream().map(question::judge))
                            .allMatch(verdicts ->
                                    verdicts.size() == question.parts().size())
                            .anyMatch(verdicts -> verdicts.stream().allMatch(Verdict::right))
                            .anyMatch(verdicts -> !verdicts.stream().allMatch(Verdict::right));
                }
            }
        }
    }

    @Property(seed = "5", tries = 25)
    void rollingGuessesAreJudgedByTheRules(@ForAll long seed) {
        String text = Inputs.randomRoute(seed, 3, 3, 70, seed % 2 == 0 ? 2 : 99);
        int[] numbers = numbers(text);
        int[] cells = Arrays.copyOfRange(numbers, 5, 14);
        Map<String, Integer> die = new HashMap<>();
        int row = 1;
        int column = 1;
        Trace trace = Inputs.read(Inputs.ROLLING, text).solve().trace();
        for (int step = 1; step <= 70; step++) {
            int command = numbers[13 + step] - 1;
            int toRow = row + new int[] {0, 0, -1, 1}[command];
            int toColumn = column + new int[] {1, -1, 0, 0}[command];
            if (toRow < 0 || toRow > 2 || toColumn < 0 || toColumn > 2) {
                assertOnlyRight(trace.question(step), "blocked", List.of("none"));
                continue;
            }
            row = toRow;
            column = toColumn;
            List<String> ring = RINGS.get(command);
            Map<String, Integer> before = Map.copyOf(die);
            IntStream.range(0, 4).forEach(i -> die.put(ring.get((i + 1) % 4), before.getOrDefault(ring.get(i), 0)));
            int cell = cells[3 * row + column];
            int bottom = die.get("bottom");
            List<String> copies = bottom == 0 ? List.of("copy", "none") : List.of("copy");
            assertOnlyRight(trace.question(step), ring.get(3), cell == 0 ? copies : List.of("move"));
            cells[3 * row + column] = cell == 0 ? bottom : 0;
            die.put("bottom", cell == 0 ? bottom : cell);
        }
    }

    @Property(seed = "6", tries = 15)
    void stackingGuessesAreJudgedByTheRulesFromEveryStart(@ForAll long seed) {
        String text = Inputs.randomTower(seed, 8);
        List<Integer> numbers = Arrays.stream(numbers(text)).boxed().toList();
        Solution solution = Inputs.read(Inputs.STACKING, text).solve();
        for (Start start : solution.starts()) {
            int bottom = numbers.get(1 + "ABCDEF".indexOf(start.name()));
            for (int step = 1; step <= 8; step++) {
                List<Integer> die = numbers.subList(6 * step - 5, 6 * step + 1);
                int top = die.get(OPPOSITE[die.indexOf(bottom)]);
                List<Integer> sides = new ArrayList<>(List.of(6, 5, 4));
                sides.removeAll(List.of(bottom, top));
                assertOnlyRight(solution.trace(start).question(step), "" + top, List.of("" + sides.get(0)));
                bottom = top;
            }
        }
    }

    /** Step 4 is blocked. Step 5 rolls east onto 3, with 0 on the top, west and south faces and 7 on the east. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 | top     | none | 0 | The top face does stay on top, but it is not printed
            4 | north   | none | 0 | does not turn on the spot
            4 | blocked | copy | 1 | copies nothing to the one that it stands on
            5 | blocked | move | 0 | Cell (2, 1) is on the board
            5 | east    | move | 0 | the other way round
            5 | top     | move | 0 | it tips over to the east
            5 | bottom  | move | 0 | gets only as far as the west
            5 | north   | move | 0 | The north face is at the hub
            5 | south   | move | 0 | Your face holds 0 too
            5 | west    | copy | 1 | This one holds 3
            7 | south   | none | 1 | the one that pointed north, and it holds 2
            """)
    void aWrongRollIsToldWhatItMissed(int step, String face, String change, int part, String words) {
        assertThat(whyWrong(Inputs.read(Inputs.ROLLING, Inputs.ROUTE), step, List.of(face, change), part))
                .contains(words);
    }

    /** Die 3 is 1 3 5 4 2 6 and lies on its 5; die 4 is 5 4 2 6 3 1 and lies on its 2. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | 5 | 6 | 0 | 5 goes underneath
            4 | 5 | 6 | 0 | add up to 7
            3 | 4 | 6 | 0 | C and D are not opposite
            3 | 1 | 6 | 0 | Face A is at the top of the net
            3 | 3 | 6 | 0 | 3 is on face B, which shares an edge with C
            3 | 2 | 5 | 1 | 5 is at the bottom
            3 | 2 | 2 | 1 | 2 is on top
            3 | 2 | 4 | 1 | can be turned to show more. The four sides show 1, 3, 4, 6
            3 | 6 | 4 | 1 | does follow from the top that you chose
            """)
    void aWrongDieIsToldWhatItMissed(int step, String top, String side, int part, String words) {
        assertThat(whyWrong(Inputs.read(Inputs.STACKING, Inputs.TOWER), step, List.of(top, side), part))
                .contains(words);
    }

    private static List<List<String>> guesses(Question question) {
        List<List<String>> guesses = List.of(List.of());
        for (Question.Part part : question.parts()) {
            guesses = guesses.stream()
                    .flatMap(guess -> part.choices().stream()
                            .map(choice -> Stream.concat(guess.stream(), Stream.of(choice.value()))
                                    .toList()))
                    .toList();
        }
        return guesses;
    }

    private static String whyWrong(Input input, int step, List<String> guess, int part) {
        Verdict verdict = input.solve().trace().question(step).judge(guess).get(part);
        assertThat(verdict.right()).isFalse();
        return verdict.why().in(Language.EN);
    }

    private static void assertOnlyRight(Question question, String first, List<String> seconds) {
        for (Choice one : question.parts().get(0).choices()) {
            for (Choice two : question.parts().get(1).choices()) {
                List<Verdict> verdicts = question.judge(List.of(one.value(), two.value()));
                assertThat(verdicts.get(0).right()).isEqualTo(one.value().equals(first));
                assertThat(verdicts.get(1).right()).isEqualTo(seconds.contains(two.value()));
                for (Language language : Language.values()) {
                    verdicts.forEach(verdict ->
                            assertThat(verdict.why().in(language)).isNotBlank().doesNotContain("{", "["));
                }
            }
        }
    }

    private static int[] numbers(String text) {
        return Arrays.stream(text.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
