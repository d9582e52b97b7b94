package dicelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Reading;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is a note beside an input, and what is a slip in it. */
class NotesAndSlipsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            rolling  ¦ @BOARD ⏎ 4 1 3 z                         ¦ 4 ¦ 6 ¦ z
            rolling  ¦ @BOARD ⏎ 4 1 z z                         ¦ 4 ¦ 4 ¦ z
            rolling  ¦ @BOARD ⏎ 4,1,3,ㅋ                         ¦ 4 ¦ 6 ¦ ㅋ
            rolling  ¦ @BOARD ⏎ 4 ⏎ 1 ⏎ 3 ⏎ z                    ¦ 7 ¦ 0 ¦ z
            rolling  ¦ @BOARD ⏎ 4 ⏎ z ⏎ 3 ⏎ 2                    ¦ 5 ¦ 0 ¦ z
            rolling  ¦ 2 3 0 1 B ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4 1 3 2       ¦ 1 ¦ 8 ¦ B
            rolling  ¦ 2 3 0 1 4 ⏎ 5 0 B ⏎ 2 7 4 ⏎ 4 1 3 2       ¦ 2 ¦ 4 ¦ B
            stacking ¦ 2 ⏎ 1 3 6 2 4 S ⏎ 6 1 2 4 3 5             ¦ 2 ¦ 10 ¦ S
            stacking ¦ 2 ⏎ 6 1 2 4 3 5 ⏎ 😀: 1 3 6 2 4 S          ¦ 3 ¦ 14 ¦ S
            stacking ¦ 2 6 1 2 4 3 5 1 3 6 2 4 S                 ¦ 1 ¦ 24 ¦ S
            stacking ¦ S ⏎ @DICE                                 ¦ 1 ¦ 0 ¦ S
            stacking ¦ 탑 ⏎ S ⏎ @DICE                             ¦ 2 ¦ 0 ¦ S
            """)
    void aLetterInPlaceOfANumberIsMarked(String puzzle, String paste, int line, int column, String letter) {
        for (Puzzle expected : Arrays.asList(Registry.PUZZLES.find(puzzle).orElseThrow(), null)) {
            Refusal refusal =
                    Pasting.refusal(Pasting.text(paste).replace("\n", "\r\n").getBytes(UTF_8), expected);

            assertThat(refusal.problem().key()).isEqualTo("input.refusal.letter");
            assertThat(refusal.quote().marked()).isEqualTo(letter);
            assertThat(refusal.selection()).isEqualTo(new Refusal.Selection(line, column, 1));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            @TOWER ⏎ 12 ⏎ 12                                       ¦ @TOWER ¦ numbers
            @TOWER ⏎ 6 6 5 6 6 4                                   ¦ @TOWER ¦ numbers
            @TOWER ⏎ [(5, 4), (3, 6), (1, 2)]                      ¦ @TOWER ¦ numbers
            @TOWER ⏎ ⏎ 5 3 4 1 2 0                                 ¦ @TOWER ¦ numbers
            @ROUTE ⏎ ⏎ 7 8 9                                       ¦ @ROUTE ¦ numbers
            2 ⏎ 5 3 1 6 2 4 A ⏎ 6 1 2 4 3 5 B                      ¦ @TOWER ¦ notes
            2 3 0 1 4 ⏎ 5,0 8 ⏎ 2 7 4 ⏎ 4 1 3 2                    ¦ @ROUTE ¦ commas
            2 3 0 1 4 ⏎ 5;0,8 ⏎ 2 7 4 ⏎ 4 1 3 2                    ¦ @ROUTE ¦ commas
            2 3 0 1 4 ⏎ 5,0,8 ⏎ 2, 7,4 ⏎ 4 1 3 2                   ¦ @ROUTE ¦
            2.0 ⏎ 5.0,3.0,1.0,6.0,2.0,4.0 ⏎ 6.00 1.00 2 4 3 5.0    ¦ @TOWER ¦
            2.0;3.0;0.0;1.0;4.0 ⏎ 5;0.0;8 ⏎ 2;7;4 ⏎ [4.0, 1, 3, 2.0] ¦ @ROUTE ¦ marks
            """)
    void whatCannotBeMoreOfTheInputIsTold(String paste, String clean, String notice) throws Refusal {
        Reading reading = Pasting.read(paste, null);

        assertThat(Inputs.text(reading.input())).isEqualTo(Pasting.text(clean) + "\n");
        assertThat(reading.skipped().stream().map(Message::key))
                .containsExactlyElementsOf(notice == null ? List.of() : List.of("input.notice." + notice));
        Pasting.assertWorded(reading.skipped());
    }
}
