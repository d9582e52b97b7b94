package dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {

    @ParameterizedTest
    @ValueSource(strings = {"serve", "solve", "check", "test", "generate", "pack", "export", "import"})
    void everyCommandHasHelpInBothLanguages(String command) {
        Outcome english = Outcome.of(command, "--help");

        assertThat(english.status()).isZero();
        assertThat(english.out()).startsWith("Usage: java -jar dicelab.jar").contains(command);
        assertThat(Outcome.fed(new byte[0], Language.KO, command, "--help").out())
                .startsWith("사용법");
    }

    @ParameterizedTest
    @CsvSource({
        "juggle, Not understood: juggle., 알 수 없는 인자입니다: juggle.",
        "check rolling, Missing: INPUT_FILE., 빠진 값이 있습니다",
        "--port, Missing: --port., 빠진 값이 있습니다: --port.",
        "--port 1 --port 2, --port is given twice., --port 옵션이 두 번",
        "generate rolling --seed x, --seed, --seed",
        "--port 70000, from 0 to 65535, 65535까지",
        "--public-url ftp://x, must look like, 같은 꼴"
    })
    void badUsageIsToldInOneLine(String words, String english, String korean) {
        Outcome outcome = Outcome.of(words.split(" "));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains(english);
        assertThat(Outcome.fed(new byte[0], Language.KO, words.split(" ")).err())
                .contains(korean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--databse URL", "--databse=URL", "URL", "import URL", "solve URL", "--port URL"})
    void aDatabaseUrlInTheWrongPlaceDoesNotShowItsPassword(String words) {
        for (String url :
                new String[] {"jdbc:postgresql://db/dice?password=hunter2", "jdbc:postgresql://me:hunter2@db"}) {
            Outcome outcome = Outcome.of(words.replace("URL", url).split(" "));

            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.err()).isNotBlank().doesNotContain("hunter2");
        }
    }
}
