package dicelab.input;

import static dicelab.Inputs.ROLLING;
import static dicelab.Inputs.STACKING;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AcceptedPasteTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2116번 주사위 쌓기 ⏎ 2024. 3. 5. 14:22 ⏎ 1. 문제 ⏎ @TOWER",
                "2116 ⏎ @TOWER",
                "1 ⏎ @TOWER",
                "#2 ⏎ @TOWER",
                "2 주사위 예제 ⏎ @TOWER",
                "Example: 3 ⏎ @TOWER",
                "예제 입력 1 복사 ⏎ @TOWER ⏎ 예제 출력 1 복사 ⏎ 12",
                "시간 제한\t메모리 제한 ⏎ 2 초\t128 MB\t9876\t5432\t55.1% ⏎ 입력 ⏎ 첫 줄에 1부터 6까지 ⏎ 출력 ⏎ 예제 입력 1 ⏎ @TOWER",
                "1 ⏎ 2 ⏎ 3 ⏎ @TOWER ⏎ cs",
                "입력: 2 ⏎ @DICE ⏎ 정답: 7",
                "2개 ⏎ @DICE",
                "입력 2 ⏎ @DICE",
                "input 2 ⏎ @DICE ⏎ output 12",
                "Input 3 ⏎ @TOWER",
                "주사위 개수 2 ⏎ @DICE",
                "주사위 2개 ⏎ @DICE",
                "N=2, max=6 ⏎ @DICE",
                "제 입력은 2 5 3 1 6 2 4 6 1 2 4 3 5 입니다",
                "REM 2 ⏎ REM 5 3 1 6 2 4 ⏎ rem 6 1 2 4 3 5",
                "2, [[5,3,1,6,2,4], [6,1,2,4,3,5]]",
                "# 2 ⏎ # [[5,3,1,6,2,4], [6,1,2,4,3,5]]",
                "Input: n = 2, dice = [[5,3,1,6,2,4],[6,1,2,4,3,5]] ⏎ Output: 12",
                "2 ⏎ 1번 5 3 1 6 2 4 ⏎ 둘째 6 1 2 4 3 5",
                "2 ⏎ (1) 5 3 1 6 2 4 ⏎ (2) 6 1 2 4 3 5",
                "2 ⏎ 주사위 1 ⏎ 5 3 1 6 2 4 ⏎ 주사위 2 ⏎ 6 1 2 4 3 5",
                "@TOWER ⏎ 6 + 6 = 12",
                "2 ⏎ # Exported: 2020-08-19 ⏎ 5 3 1 6 2 4 ⏎ // die: 2 ⏎ 6 1 2 4 3 5",
                "[김선생] [오후 3:21] @TOWER",
                "입력 → 2 N=2 ⏎ @DICE",
                "2: 주사위 개수 ⏎ @DICE",
                "N = 2 ⏎ dice = [[5, 3, 1, 6, 2, 4], [6, 1, 2, 4, 3, 5]]",
                "int n = 2; ⏎ int[][] dice = { ⏎ {5,3,1,6,2,4}, // 1 ⏎ {6,1,2,4,3,5} ⏎ };",
                "2 ⏎ array([[5, 3, 1, 6, 2, 4], ⏎ [6, 1, 2, 4, 3, 5]])",
                "[2, (5, 3, 1, 6, 2, 4), (6, 1, 2, 4, 3, 5)]",
                "['2', '5 3 1 6 2 4', '6 1 2 4 3 5']",
                "{\"input\": \"2\\n5 3 1 6 2 4\\r\\n6 1 2 4 3 5\\n\", \"output\": \"12\"}",
                "String s = \"2\\n\" ⏎ + \"5 3 1 6 2 4\\n\" ⏎ + \"6 1 2 4 3 5\";",
                "data = \"\"\"@TOWER\"\"\"",
                "/* 2 ⏎ * 5 3 1 6 2 4 ⏎ * 6 1 2 4 3 5*/",
                "<!--@TOWER-->",
                "--2 ⏎ --5 3 1 6 2 4 ⏎ --6 1 2 4 3 5",
                "2 ⏎ // 5 3 1 6 2 4 ⏎ // 6 1 2 4 3 5",
                "- 2 ⏎ - 5 3 1 6 2 4 ⏎ - 6 1 2 4 3 5",
                "1. 2 ⏎ 2. 5 3 1 6 2 4 ⏎ 3. 6 1 2 4 3 5",
                "2 ⏎ 1번 주사위: 5 3 1 6 2 4 ⏎ Die 2: 6 1 2 4 3 5",
                "2 ⏎ 5 3 1 6 2 4 1번 주사위 ⏎ 6 1 2 4 3 5 (2nd, 6 on top)",
                "2 ⏎ 5 3 1 6 2 4 -> 6 ⏎ 6 1 2 4 3 5 die 2",
                "2 ⏎ A B C D E F ⏎ 5 3 1 6 2 4 ⏎ # 맨 위 ⏎ 6 1 2 4 3 5",
                "**2** ⏎ |A|B|C|D|E|F| ⏎ |:-:|---|--|--|--|--| ⏎ |5|3|1|**6**|2|4| ⏎ | 6 | 1 | 2 | 4 | 3 | 5 |",
                "<pre class=\"sample-1\">2<br>5&nbsp;3&#160;1 6 2 4<br />6 1 2 4 3 5</pre>",
                "<p>2</p><table><tr><td>5</td><td>3</td><td>1</td><td>6</td><td>2</td><td>4</td></tr>6 1 2 4 3 5",
                "[code=text]@TOWER[/code]",
                "sep=; ⏎ \"2\";;;;; ⏎ \"5\";\"3\";\"1\";\"6\";\"2\";\"4\" ⏎ ;6;1;2;4;3;5 ⏎ ;;;;;",
                "N,2 ⏎ die 1,5,3,1,6,2,4 ⏎ die 2,6,1,2,4,3,5",
                "２ ⏎ ５　３　１，６\u00a0２\u200b ４ ⏎ \ufeff6 1 2 4 3 5\u001a",
                "2 / 5 3 1 6 2 4 / 6 1 2 4 3 5",
                "2; 5 3 1 6 2 4; 6 1 2 4 3 5",
                "2 ⏎ 5 3 1 6 2 4 6 1 2 4 3 5",
                "예제 입력 1 복사 2 5 3 1 6 2 4 6 1 2 4 3 5 예제 출력 1 복사 12",
                "2 ⏎ 5 ⏎ 3 ⏎ 1 ⏎ 6 ⏎ 2 ⏎ 4 ⏎ 6 ⏎ 1 ⏎ 2 ⏎ 4 ⏎ 3 ⏎ 5 ⏎ 12",
                "@TOWER ⏎ => 12",
                "@TOWER ⏎ 12가 나와야 하는데 11이 나옵니다 ⏎ 공감 ⏎ 3",
                "@TOWER ⏎ 풀이 ⏎ import sys ⏎ opposite = [5, 3, 4, 1, 2, 0] ⏎ print(1)"
            })
    void aDisguisedTowerIsTheCleanOne(String paste) throws Refusal {
        assertThat(Pasting.canonical(paste, STACKING)).isEqualTo(Pasting.text("@TOWER ⏎"));
        assertThat(Pasting.canonical(paste, null)).isEqualTo(Pasting.text("@TOWER ⏎"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "14499 주사위 굴리기 ⏎ @ROUTE",
                "전개도 ⏎   2 ⏎ 4 1 3 ⏎   5 ⏎   6 ⏎ 입력 ⏎ 동쪽은 1, 서쪽은 2 ⏎ 예제 입력 1 복사 ⏎ @ROUTE ⏎ 예제 출력 1 ⏎ 0",
                "N M x y K ⏎ 2 3 0 1 4 ⏎ 지도 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 명령 ⏎ 4 1 3 2",
                "n, m, x, y, k = 2, 3, 0, 1, 4 ⏎ board = [[5, 0, 8], [2, 7, 4]] ⏎ commands = [4, 1, 3, 2]",
                "2 3 0 1 4 // 2행 3열 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4 1 3 2 남 동 북 서",
                "2 3 0 1 4 5 0 8 2 7 4 4 1 3 2",
                "2 3 0 1 4 ⏎ 5 0 8 2 7 4 ⏎ 4 1 3 2",
                "2,3,0,1,4 ⏎ 5,0,8,, ⏎ 2,7,4,, ⏎ 4,1,3,2,",
                "2 ⏎ 3 ⏎ 0 ⏎ 1 ⏎ 4 ⏎ 5 ⏎ 0 ⏎ 8 ⏎ 2 ⏎ 7 ⏎ 4 ⏎ 4 ⏎ 1 ⏎ 3 ⏎ 2",
                "@BOARD ⏎ 4 1 3 ⏎ ⏎ 2",
                "@BOARD ⏎ 4 남쪽 ⏎ 1 ⏎ 3 # 3번째 ⏎ 2 서쪽",
                "@BOARD ⏎ 4 ⏎ 1 ⏎ 3 ⏎ 2 ⏎ 0 ⏎ 0 ⏎ 0 ⏎ 0",
                "@BOARD ⏎ 1 동쪽, 2 서쪽 ⏎ 4 1 3 2",
                "@ROUTE ⏎ ⏎ 1, 2, 3, 4는 각각 동서북남",
                "@ROUTE ⏎ 0 0 0 0",
                "@BOARD ⏎ 명령 4 1 3 2",
                "@BOARD ⏎ moves 4, 1, 3, 2",
                "@BOARD ⏎ 이동 명령 4 1 3 2 # 4개",
                "@BOARD ⏎ 명령 4개 ⏎ 4 1 3 2",
                "N=2, M=3, x=0, y=1, K=4 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4 1 3 2",
                "n: 2 ⏎ m: 3 ⏎ x: 0 ⏎ y: 1 ⏎ k: 4 ⏎ 5 0 8 ⏎ 2 7 4 ⏎ 4 1 3 2",
                "N=2, M=3, x=0, y=1, K=4 ⏎ @ROUTE",
                "{\"n\":2,\"m\":3,\"x\":0,\"y\":1,\"k\":4,\"board\":[[5,0,8],[2,7,4]],\"commands\":[4,1,3,2]}",
                "명령이 1 2 3 4 1 2 3 일 때 틀려요 ⏎ @ROUTE",
                "@ROUTE ⏎ 1 = east ⏎ 2 = west",
                "@ROUTE ⏎ 2 of the moves are blocked",
                "@ROUTE ⏎ 1: 동쪽, 2: 서쪽",
                "@ROUTE ⏎ ⏎ 1 동쪽 ⏎ 2 서쪽",
                "@ROUTE ⏎ east: 1 ⏎ west: 2",
                "@ROUTE ⏎ My output ⏎ 3 ⏎ 1 2 3 4 5 6",
                "@ROUTE ⏎ 2024-03-05 by kim ⏎ dx = [0, 0, -1, 1]"
            })
    void aDisguisedRouteIsTheCleanOne(String paste) throws Refusal {
        assertThat(Pasting.canonical(paste, ROLLING)).isEqualTo(Pasting.text("@ROUTE ⏎"));
        assertThat(Pasting.canonical(paste, null)).isEqualTo(Pasting.text("@ROUTE ⏎"));
    }

    @Test
    void aCountOfThreeDigitsAfterACommaIsACellAmongOtherCells() throws Refusal {
        assertThat(Pasting.read("1,1,0,0,100 ⏎ 0 ⏎ " + "1,".repeat(100), null)
                        .input()
                        .steps())
                .isEqualTo(100);
    }

    @Test
    void separatorsAndBlankLinesNeedNoNotice() throws Refusal {
        assertThat(notices("⏎ 2,,, ⏎ ⏎ 5\t3\t1\t6\t2\t4 ⏎ 6;1;2;4;3;5 ⏎ ,,, ⏎", Language.EN))
                .isEmpty();
    }

    @Test
    void whateverWasSkippedIsTold() throws Refusal {
        String paste = "예제 입력 1 ⏎ ``` ⏎ 2 개수 ⏎ @DICE ⏎ ``` ⏎ 예제 출력 1 ⏎ 12";

        assertThat(notices(paste, Language.EN))
                .containsExactly(
                        "Skipped the text on lines 1, 7 (such as “예제 입력 1”).",
                        "Skipped the words beside the numbers on line 3 (“개수”).",
                        "Skipped the numbers on line 8, which lie outside the input, as an expected output does.",
                        "Skipped the comment marks, quotes, brackets or tags on lines 2, 6.");
        assertThat(notices(paste, Language.KO)).startsWith("1, 7번째 줄의 글(“예제 입력 1” 등)은 건너뛰었습니다.");
    }

    @Test
    void aLabelWithNoColonIsToldWithoutItsNumber() throws Refusal {
        assertThat(notices("입력 2 ⏎ @DICE", Language.EN))
                .containsExactly("Skipped the words beside the numbers on line 1 (“입력”).");
    }

    @Test
    void aNoticeDoesNotGrowWithThePaste() throws Refusal {
        assertThat(notices(("가".repeat(500) + " ⏎ ⏎ ").repeat(100) + "@TOWER", Language.EN))
                .containsExactly("Skipped the text on lines 1, 3, 5, 7, … (such as “" + "가".repeat(16) + "…가가가가가가”).");
    }

    private static List<String> notices(String paste, Language language) throws Refusal {
        return Pasting.read(paste, null).skipped().stream()
                .map(notice -> notice.in(language))
                .toList();
    }
}
