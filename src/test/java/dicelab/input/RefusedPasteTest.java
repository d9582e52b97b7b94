package dicelab.input;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.text.Language;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row gives a paste, the end of its refusal's key, and the line and text that the refusal marks. */
class RefusedPasteTest {

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            예제 입력 2 ⏎ @DICE                       ¦ header.width ¦ 2 ¦ 5 3 1 6 2 4
            Example: 2 ⏎ @DICE                       ¦ header.width ¦ 2 ¦ 5 3 1 6 2 4
            0 ⏎ @DICE                                ¦ count        ¦ 1 ¦ 0
            4294967298 ⏎ @DICE                       ¦ count        ¦ 1 ¦ 4294967298
            -2 ⏎ @DICE                               ¦ sign         ¦ 1 ¦ -2
            +2 ⏎ @DICE                               ¦ sign         ¦ 1 ¦ +2
            2.5 ⏎ @DICE                              ¦ point        ¦ 1 ¦ 2.5
            2.000 ⏎ @DICE                            ¦ point        ¦ 1 ¦ 2.000
            2.05 ⏎ @DICE                             ¦ point        ¦ 1 ¦ 2.05
            2.0.1 ⏎ @DICE                            ¦ point        ¦ 1 ¦ 2.0.1
            1,000 ⏎ @DICE                            ¦ comma        ¦ 1 ¦ 1,000
            1,200 ⏎ @DICE                            ¦ comma        ¦ 1 ¦ 1,200
            2O ⏎ @DICE                               ¦ number       ¦ 1 ¦ 2O
            2e0 ⏎ @DICE                              ¦ number       ¦ 1 ¦ 2e0
            2만 ⏎ @DICE                              ¦ header.width ¦ 2 ¦ 5 3 1 6 2 4
            2                                        ¦ dice.few     ¦ 1 ¦ 2
            3 개수 ⏎ @DICE                            ¦ dice.few     ¦ 3 ¦ 6 1 2 4 3 5
            3 ⏎ @DICE ⏎ 출력 ⏎ 1 2 3 4 5 6            ¦ dice.few     ¦ 3 ¦ 6 1 2 4 3 5
            3 ⏎ @DICE ⏎ 12                           ¦ dice.width   ¦ 4 ¦ 12
            1 ⏎ @DICE                                ¦ dice.many    ¦ 3 ¦ 6 1 2 4 3 5
            @TOWER ⏎ ⏎ 그리고 ⏎ 1 2 3 4 5 6 맨 위      ¦ dice.many    ¦ 6 ¦ 1 2 3 4 5 6
            @TOWER ⏎ l 2 3 4 5 6                     ¦ after        ¦ 4 ¦ l 2 3 4 5 6
            @TOWER ⏎ 3                               ¦ after        ¦ 4 ¦ 3
            @TOWER ⏎ 1 2 3 ⏎ 4 5 6                   ¦ after        ¦ 4 ¦ 1 2 3
            @TOWER ⏎ 1 2 3 4 5 5                     ¦ dice.many    ¦ 4 ¦ 1 2 3 4 5 5
            3 ⏎ @TOWER                               ¦ before       ¦ 1 ¦ 3
            3 개수 ⏎ A B C D E F ⏎ @TOWER             ¦ before       ¦ 1 ¦ 3
            1 ⏎ 1 3 2 5 1 4 6                        ¦ dice.width   ¦ 2 ¦ 1 3 2 5 1 4 6
            1 2 3 4 5 6 ⏎ @TOWER                     ¦ header.width ¦ 1 ¦ 1 2 3 4 5 6
            2 ⏎ 5 3 1 6 2 ⏎ 4 6 1 2 4 3 5            ¦ dice.width   ¦ 2 ¦ 5 3 1 6 2
            2 ⏎ [[5,3,1,6,2],[4,6,1,2,4,3,5]]        ¦ dice.width   ¦ 2 ¦ 5,3,1,6,2
            2 ⏎ 5 3 1 6 2; 4 6 1 2 4 3 5             ¦ uneven       ¦ 2 ¦ 4
            2 ⏎ 5 3 1 6 2 (4) ⏎ 6 1 2 4 3 5          ¦ number       ¦ 2 ¦ (4)
            2 ⏎ 5 3 1 6 2 4번 ⏎ 6 1 2 4 3 5           ¦ number       ¦ 2 ¦ 4번
            2 ⏎ 531624 ⏎ 612435                      ¦ dice.width   ¦ 2 ¦ 531624
            2 ⏎ 5 3 1 6 2 7 ⏎ 6 1 2 4 3 5            ¦ face         ¦ 2 ¦ 7
            2 ⏎ 5 3 1 6 2 4 ⏎ 6 l 2 4 3 5            ¦ number       ¦ 3 ¦ l
            2 ⏎ 5 3 1 6 2 4 ⏎ b 1 2 4 3 5            ¦ number       ¦ 3 ¦ b
            2 ⏎ 5 3 1 6 2 4 ⏎ 6 ? 2 4 3 5            ¦ number       ¦ 3 ¦ ?
            2 ⏎ 5 3 1 6 2 4 ⏎ 6 &#49; 2 4 3 5        ¦ number       ¦ 3 ¦ &#49;
            2 ⏎ 5 3 1 6 2 4 ⏎ 6 <b>1</b>2 4 3 5      ¦ number       ¦ 3 ¦ 1</b>2
            2 ⏎ 5 3 1 6 2 4 ⏎ # 6 1 2 4 3 5          ¦ commented    ¦ 3 ¦ 6 1 2 4 3 5
            1 2 ⏎ 2 5 3 1 6 2 4 ⏎ 3 6 1 2 4 3 5      ¦ gutter       ¦ 1 ¦ 1
            1 5 3 1 6 2 4 6                          ¦ total        ¦ 1 ¦ 1 5 3 1 6 2 4 6
            2 5 3 1 6 2 4 ⏎ 6 1 2 4 3 5              ¦ total        ¦ 1 ¦ 2 5 3 1 6 2 4
            @TOWER ⏎ 예제 입력 2 ⏎ 3 ⏎ @DICE           ¦ dice.few     ¦ 7 ¦ 6 1 2 4 3 5
            예제 1 ⏎ 3 ⏎ @DICE ⏎ 예제 2 ⏎ @TOWER       ¦ dice.few     ¦ 4 ¦ 6 1 2 4 3 5
            입력 3 ⏎ @DICE                             ¦ dice.few      ¦ 3 ¦ 6 1 2 4 3 5
            입력 1 ⏎ @DICE                             ¦ dice.many     ¦ 3 ¦ 6 1 2 4 3 5
            입력 -2 ⏎ @DICE                            ¦ header.width  ¦ 2 ¦ 5 3 1 6 2 4
            주사위 쌓기 2 ⏎ @DICE                         ¦ header.width  ¦ 2 ¦ 5 3 1 6 2 4
            @TOWER ⏎ 답 12 ⏎ 1 2 3 4 5 6              ¦ dice.many     ¦ 5 ¦ 1 2 3 4 5 6
            2 ⏎ 1 5 3 1 6 2 4 ⏎ 2 6 1 2 4 3 5        ¦ dice.width    ¦ 2 ¦ 1 5 3 1 6 2 4
            1 5 3 1 6 2 4 / 1 6 1 2 4 3 5            ¦ crowded      ¦ 1 ¦ 1 6 1 2 4 3 5
            주사위를 쌓아 주세요                        ¦ none         ¦ 1 ¦ 주사위를 쌓아 주세요
            """)
    void aTowerIsNeverGuessedAt(String paste, String key, int line, String marked) {
        assertMarks(Pasting.refusal(paste, STACKING), key, line, marked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            2 3 0 1 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4 1 3 2        ¦ header.width  ¦ 1 ¦ 2 3 0 1
            NaN,3,0,1,4 ⏎ 5,0,8 ⏎ 2,7,4 ⏎ 4,1,3,2    ¦ header.width  ¦ 1 ¦ 3,0,1,4
            1 1 0 0 1 ⏎ 0 ⏎ east: 1                  ¦ commands.words ¦ 3 ¦ east: 1
            @BOARD ⏎ S E N W                         ¦ commands.words ¦ 4 ¦ S E N W
            @BOARD ⏎ 4 -> 1 -> 3 -> 2                ¦ commands.words ¦ 4 ¦ 4 -> 1 -> 3 -> 2
            @BOARD ⏎ moves 1, 4, 1, 3, 2             ¦ commands.many ¦ 4 ¦ 2
            @BOARD ⏎ 명령 l 4 1 3 2                    ¦ commands.words ¦ 4 ¦ 명령 l 4 1 3 2
            @BOARD ⏎ 명령 1 2 ⏎ 4 1 3 2                ¦ commands.many ¦ 5 ¦ 3 2
            @ROUTE ⏎ then 1 2                        ¦ commands.many ¦ 5 ¦ 1 2
            N=2, M=3, y=0, x=1, K=4 ⏎ 5 0 8          ¦ name          ¦ 1 ¦ y=0
            N=2, M=3, x=0, y=1 ⏎ 5 0 8               ¦ name          ¦ 2 ¦ 5 0 8
            N=2, M=3, x=-1, y=1, K=4                 ¦ sign          ¦ 1 ¦ -1
            N=2, M=3                                 ¦ header.width  ¦ 1 ¦ 3
            2 3 0 1 1 ⏎ 5 0 [8] ⏎ 2 7 4 ⏎ 4          ¦ number        ¦ 2 ¦ [8]
            @BOARD ⏎ l,4,1,3,2                       ¦ number        ¦ 4 ¦ l
            @BOARD ⏎ moves: 4 1 3 ⏎ east: 1          ¦ commands.few  ¦ 4 ¦ 4 1 3
            2000000000 3 0 1 4 ⏎ 5 0 8               ¦ rows          ¦ 1 ¦ 2000000000
            1000 1000 0 0 1000000                    ¦ board.few     ¦ 1 ¦ 1000 1000 0 0 1000000
            2 3 2 1 1 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4            ¦ x.swapped     ¦ 1 ¦ 2
            2 3 0 3 1 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4            ¦ y             ¦ 1 ¦ 3
            2 3 0 1 1,000 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4        ¦ comma         ¦ 1 ¦ 1,000
            2 3 0 1 1 ⏎ 5 0 ⏎ 8 2 7 4 ⏎ 4            ¦ board.width   ¦ 2 ¦ 5 0
            2 3 0 1 2 ⏎ 5 0 8 ⏎ 2 7 4 1 ⏎ 4          ¦ board.width   ¦ 3 ¦ 2 7 4 1
            2 3 0 1 1 ⏎ 5 0 100 ⏎ 2 7 4 ⏎ 4          ¦ cell          ¦ 2 ¦ 100
            2 3 0 1 1 ⏎ 5 0.8 ⏎ 2 7 4 ⏎ 4            ¦ point         ¦ 2 ¦ 0.8
            2 3 0 1 1 ⏎ 5 0 8 ⏎ −2 7 4 ⏎ 4           ¦ sign          ¦ 3 ¦ −2
            2 3 0 1 1 ⏎ 5 0 8² ⏎ 2 7 4 ⏎ 4           ¦ number        ¦ 2 ¦ 8²
            2 3 0 1 1 ⏎ 5 O 8 ⏎ 2 7 4 ⏎ 4            ¦ number        ¦ 2 ¦ O
            2 3 0 1 1 ⏎ 5 0/8 ⏎ 2 7 4 ⏎ 4            ¦ number        ¦ 2 ¦ 0/8
            @BOARD ⏎ 4132                            ¦ command       ¦ 4 ¦ 4132
            @BOARD ⏎ 4 1 3 ⏎ 0 ⏎ 0                   ¦ command       ¦ 5 ¦ 0
            @BOARD ⏎ 4 1 3 # 2                       ¦ commands.few  ¦ 4 ¦ 4 1 3
            @BOARD ⏎ 4 1 3 ⏎ 1 동쪽                   ¦ commands.few  ¦ 4 ¦ 4 1 3
            @BOARD ⏎ 4 1 3 ⏎ east: 1                 ¦ commands.few  ¦ 4 ¦ 4 1 3
            @BOARD ⏎ 4 1 3 ⏎ 댓글 ⏎ 2                 ¦ commands.few  ¦ 4 ¦ 4 1 3
            @BOARD ⏎ 4 ⏎ 1 ⏎ 3 ⏎ 1 동쪽, 2 서쪽        ¦ commands.few  ¦ 6 ¦ 3
            @ROUTE 1 1                               ¦ commands.many ¦ 4 ¦ 1 1
            @ROUTE x 1                               ¦ number        ¦ 4 ¦ x
            @ROUTE ⏎ 1                               ¦ commands.many ¦ 5 ¦ 1
            @ROUTE ⏎ ⏎ 1 # last                      ¦ commands.many ¦ 6 ¦ 1
            @BOARD ⏎ 4 ⏎ 1 ⏎ 3 ⏎ 2 ⏎ ⏎ 1 동쪽         ¦ commands.many ¦ 9 ¦ 1
            @ROUTE ⏎ 7 7 7                           ¦ after         ¦ 5 ¦ 7 7 7
            @ROUTE ⏎ 출력 ⏎ 0 ⏎ @BOARD ⏎ 4            ¦ commands.few  ¦ 10 ¦ 4
            """)
    void aRouteIsNeverGuessedAt(String paste, String key, int line, String marked) {
        assertMarks(Pasting.refusal(paste, ROLLING), key, line, marked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            @DICE                                    ¦ neither      ¦ 1 ¦ 5 3 1 6 2 4
            2 ⏎ 5 3 1 6 2 ⏎ 6 1 2 4 3 5              ¦ dice.width   ¦ 2 ¦ 5 3 1 6 2
            14499 주사위 굴리기 ⏎ @BOARD ⏎ 4 1 3 5     ¦ command      ¦ 5 ¦ 5
            2 4 1 3 2 5 6 1 2 3 4 5 6 1 ⏎ 1          ¦ total        ¦ 1 ¦ 2 4 1 3 2 5 6 1 … 5 6 1
            3 4 1 3 2 5 6 1 2 3 4 5 6 6 5 4 3 2 1    ¦ either       ¦ 1 ¦ 3 4 1 3 2 5 6 1 … 3 2 1
            """)
    void withNoPuzzleNamedTheLikelierOneIsBlamed(String paste, String key, int line, String marked) {
        assertMarks(Pasting.refusal(paste, null), key, line, marked);
    }

    @Test
    void anInputForTheOtherPuzzleSaysSo() {
        Refusal refusal = Pasting.refusal("제목 ⏎ @ROUTE", STACKING);

        assertThat(refusal.otherPuzzle()).isEqualTo("rolling");
        assertThat(refusal.problem().in(Language.KO)).isEqualTo("2번째 줄부터는 ‘주사위 쌓기’가 아니라 ‘주사위 굴리기’의 입력입니다.");
    }

    @Test
    void eachOfSeveralInputsCanBeChosen() throws Refusal {
        String paste = "2 ⏎ @TOWER ⏎ 12 ⏎ 예제 입력 2 ⏎ @ROUTE ⏎ 예제 출력 2 ⏎ 0";
        byte[] bytes = Pasting.text(paste).getBytes(UTF_8);

        assertThat(Pasting.refusal(paste, STACKING).caseLines()).containsExactly(2, 7);
        assertThat(Inputs.text(Registry.PUZZLES.readCase(bytes, STACKING, 2).input()))
                .isEqualTo(Pasting.text("@TOWER ⏎"));
        assertThat(Inputs.text(Registry.PUZZLES.readCase(bytes, STACKING, 7).input()))
                .isEqualTo(Pasting.text("@ROUTE ⏎"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            @TOWER ⏎ 다음은 1 1 2 3 4 5 6 입니다                  ¦ 4
            @TOWER ⏎ REM 1 ⏎ REM 1 2 3 4 5 6                    ¦ 4
            @TOWER ⏎ 출력 ⏎ 12 ⏎ 입력 1 ⏎ 1 2 3 4 5 6             ¦ 6
            @ROUTE ⏎ 출력 ⏎ 0 ⏎ N=1, M=1, x=0, y=0, K=1 ⏎ 0 ⏎ 1   ¦ 7
            """)
    void aSecondInputIsNotPassedOverAsWords(String paste, int line) {
        assertThat(Pasting.refusal(paste, null).caseLines()).containsExactly(1, line);
    }

    @Test
    void theSearchGivesUpAfterVeryManyLinesWithNumbers() {
        assertThat(Pasting.refusal("see: 1 ⏎ ".repeat(10_001) + "입력 ⏎ @TOWER", null)
                        .quote()
                        .line())
                .isEqualTo(1);
    }

    @Test
    void symbolsAloneAreNotCalledEmpty() {
        assertThat(Pasting.refusal("??? ⏎ ★", null).problem().key()).isEqualTo("input.refusal.symbols");
    }

    @Test
    void bytesThatAreTextInNoEncodingAreBinary() {
        byte[] bytes = new byte[1000];
        Arrays.fill(bytes, (byte) 0x80);

        assertThat(Pasting.refusal(bytes, null).problem().key()).isEqualTo("input.file.binary");
    }

    @Test
    void onlyTheFirstOfVeryManyInputsAreOffered() {
        Refusal refusal = Pasting.refusal("@TOWER ⏎ ".repeat(500), null);

        assertThat(refusal.caseLines()).hasSize(20).startsWith(1, 4, 7);
        assertThat(refusal.problem().in(Language.EN)).contains("more than 20");
    }

    @Test
    void aQuoteOfAHugeLineIsShort() {
        String around = " 1".repeat(50_000);

        assertThat(Pasting.refusal("1 1 0 0 200000 ⏎ 0 ⏎ " + around + " " + "9".repeat(1 << 20) + around, ROLLING)
                        .quote())
                .isEqualTo(new Quote(3, "…" + "1 ".repeat(16), "9".repeat(16) + "…999999", " 1".repeat(16) + "…"));
    }

    private static void assertMarks(Refusal refusal, String key, int line, String marked) {
        String problem = refusal.problem().in(Language.EN);
        assertThat(refusal.problem().key()).as(problem).endsWith("." + key);
        assertThat(problem).containsIgnoringCase("line " + line);
        assertThat(refusal.quote().line()).as(problem).isEqualTo(line);
        assertThat(refusal.quote().marked()).as(problem).isEqualTo(marked);
    }
}
