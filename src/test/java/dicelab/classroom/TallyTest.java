package dicelab.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Question;
import dicelab.puzzle.Solution;
import dicelab.store.StoredClass.Vote;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.Person;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the projector says of a class's wrong answers. */
class TallyTest {
    private static final String DIE = "1\n2 3 1 6 5 4\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | east,move    | 2 turned the die the other way: the east face goes down, not up.
            1 | top,move     | 2 left the top face on top, but it tips over to the east.
            1 | north,move   | 2 chose the north face, as if the die rolled along the other axis.
            1 | blocked,move | 2 said “blocked”, but there is a cell to the east.
            1 | west,none    | 2 changed nothing, but the cell’s 5 moves to the bottom face.
            1 | west,copy    | 2 copied the bottom face onto a cell that is not 0.
            2 | west,none    | 2 turned the die, though the edge of the board blocks it.
            2 | ,move        | 2 changed a value, though the command is blocked.
            """)
    void aWrongRollIsNamed(int step, String guess, String meaning) {
        Question question =
                Inputs.read(Inputs.ROLLING, Person.ROUTE).solve().trace().question(step);

        assertThat(meanings(question, guess, guess)).containsExactly(meaning);
    }

    /** The die lies on its 2, so its 4 is on top, and the best side is the 6. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2,6 | 1 put the 2 on top, but it goes underneath.
            5,6 | 1 chose 5, which makes 7 with the bottom, as on an ordinary die.
            3,6 | 1 chose face B, which is beside the bottom, not opposite it.
            4,4 | 1 counted the 4 as a side, but it is on top.
            4,5 | 1 chose the side with 5, but another side shows more.
            """)
    void aWrongDieIsNamed(String guess, String meaning) {
        Solution tower = Inputs.read(Inputs.STACKING, DIE).solve();

        assertThat(meanings(tower.trace(tower.starts().get(0)).question(1), guess))
                .containsExactly(meaning);
    }

    @Test
    void theCommonestComesFirstAndCountsOnlyThoseWhoChoseIt() {
        Question question =
                Inputs.read(Inputs.ROLLING, Person.ROUTE).solve().trace().question(1);

        assertThat(meanings(question, "top,copy", "east,copy", "east,copy", "west,none", "west,", "west,move"))
                .extracting(meaning -> meaning.substring(0, 8))
                .containsExactly("3 copied", "2 turned");
        assertThat(meanings(question, "west,move")).isEmpty();
    }

    @Test
    void everyWrongChoiceOfEveryPuzzleHasAMeaningInBothLanguages() {
        for (Puzzle puzzle : UnderTest.offering(Feature.PRACTICE)) {
            for (Input input : UnderTest.examples(puzzle)) {
                for (int step = 1; step <= input.steps(); step++) {
                    Question question = input.solve().trace().question(step);
                    List<Tally.PartTally> parts =
                            Tally.of(question, List.of(), null).parts();
                    for (int part = 0; part < parts.size(); part++) {
                        for (Tally.Bar bar : parts.get(part).bars().stream()
                                .filter(each -> !each.right())
                                .toList()) {
                            Message meaning = question.meaning(part, bar.choice(), 29);
                            assertThat(List.of(meaning.in(Language.EN), meaning.in(Language.KO)))
                                    .allMatch(text -> text.startsWith("29") && !text.contains("{"));
                        }
                    }
                }
            }
        }
    }

    private static List<String> meanings(Question question, String... guesses) {
        List<Vote> votes = Stream.of(guesses)
                .map(guess -> new Vote(1, 1, List.of(guess.split(",", -1)), "wrong"))
                .toList();
        return Tally.of(question, votes, null).meanings().stream()
                .map(meaning -> meaning.in(Language.EN))
                .toList();
    }
}
