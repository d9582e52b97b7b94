package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.input.Decoder;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private static final Outcome TOWER_SOLVED = new Outcome(0, "29\n", "");

    @TempDir
    Path folder;

    @Test
    void itReadsStandardInputWithOrWithoutThePuzzle() {
        assertThat(solve(Inputs.TOWER, "solve")).isEqualTo(TOWER_SOLVED);
        assertThat(solve(Inputs.TOWER, "solve", "stacking")).isEqualTo(TOWER_SOLVED);
        assertThat(solve(Inputs.TOWER, "solve", "stacking", "-")).isEqualTo(TOWER_SOLVED);
        assertThat(solve(Inputs.ROUTE, "solve")).isEqualTo(new Outcome(0, "0\n0\n0\n0\n9\n0\n6\n0\n", ""));
    }

    @Test
    void itReadsAFileWithOrWithoutThePuzzle() throws IOException {
        String file = Files.writeString(folder.resolve("in.txt"), Inputs.TOWER, UTF_16)
                .toString();

        assertThat(Outcome.of("solve", "--", "stacking", file)).isEqualTo(TOWER_SOLVED);
        assertThat(Outcome.of("solve", file)).isEqualTo(TOWER_SOLVED);
        assertThat(Outcome.of("solve", "stacking", file)).isEqualTo(TOWER_SOLVED);
    }

    @Test
    void anOutputMayBeEmpty() {
        assertThat(solve("1 1 0 0 2\n0\n1 4\n", "solve")).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void noticesGoToStandardErrorInTheUsersLanguage() {
        byte[] paste = "Input\n1 2 0 0 1\n0 12\n1\n".getBytes(UTF_8);

        assertThat(Outcome.fed(paste, Language.EN, "solve")).isEqualTo(new Outcome(0, "0\n", """
                Skipped the text on line 1 (“Input”).
                A cell holds 12, past the judge’s limit of 9.
                """));
        assertThat(Outcome.fed(paste, Language.KO, "solve").err()).startsWith("첫 번째 줄의 글(“Input”)은 건너뛰었습니다.\n");
    }

    @Test
    void aRefusalNamesTheFaultMarksThePlaceAndGivesTheMend() {
        byte[] paste = "2\n6 3 5 2 1 1\n1 2 3 4 5 6\n".getBytes(UTF_8);

        assertThat(Outcome.fed(paste, Language.EN, "solve")).isEqualTo(new Outcome(2, "", """
                Line 2: die 1 must show 1 to 6 once each, but it repeats 1 and has no 4.
                  2 | 6 3 5 2 1 »1«
                Change one 1 to 4.
                """));
        assertThat(Outcome.fed(paste, Language.KO, "solve")).isEqualTo(new Outcome(2, "", """
                2번째 줄: 첫 번째 주사위에는 1부터 6까지가 한 번씩 있어야 하는데 1이 중복되고 4가 없습니다.
                  2 | 6 3 5 2 1 »1«
                1 하나를 4로 고치세요.
                """));
    }

    @Test
    void aRefusalNamesAnotherPuzzleThatTakesTheInputWhole() {
        Outcome outcome = Outcome.fed("1\n6 3 5 2 1 1\n".getBytes(UTF_8), Language.EN, "solve");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err())
                .contains("Change one 1 to 4.", "“Block of dice”, it needs no change", "is named block");
    }

    @Test
    void badInputAndBadUsageEndWithStatusTwo() {
        assertRefused(solve(Inputs.TOWER, "solve", "rolling"), "starts an input for “Stacking dice”");
        assertRefused(solve("", "solve"), "The input is empty.");
        assertRefused(Outcome.of("solve", "juggling", "in.txt"), "no puzzle called “juggling”");
        assertRefused(Outcome.of("solve", folder.resolve("missing").toString()), "Cannot read the file");
        assertRefused(Outcome.of("solve", "stacking", folder.toString()), "Cannot read the file");
        assertRefused(Outcome.of("solve", "stacking", "a", "b"), "--help");
    }

    @Test
    void theLimitOnSizeIsExact() {
        byte[] tower = Inputs.TOWER.getBytes(UTF_8);
        byte[] tooLarge = Arrays.copyOf(tower, Decoder.MAX_BYTES + 1);
        Arrays.fill(tooLarge, tower.length, tooLarge.length, (byte) ' ');

        assertRefused(Outcome.fed(tooLarge, Language.EN, "solve"), "16 MiB");
        assertThat(Outcome.fed(Arrays.copyOf(tooLarge, Decoder.MAX_BYTES), Language.EN, "solve"))
                .isEqualTo(TOWER_SOLVED);
    }

    @Test
    void theLargestInputsAreSolved() {
        assertThat(solve("1000000\n" + "6 1 2 3 4 5\n".repeat(1_000_000), "solve"))
                .isEqualTo(new Outcome(
                        0, "6000000\n", "This tower has 1,000,000 dice, past the judge’s limit of 10,000.\n"));
        String board = ("0 ".repeat(1000) + "\n").repeat(1000);
        assertThat(solve("1000 1000 0 0 1000000\n" + board + "1 2 ".repeat(500_000), "solve")
                        .out())
                .isEqualTo("0\n".repeat(1_000_000));
    }

    private static Outcome solve(String input, String... args) {
        return Outcome.fed(input.getBytes(UTF_8), Language.EN, args);
    }

    private static void assertRefused(Outcome outcome, String message) {
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(message);
    }
}
