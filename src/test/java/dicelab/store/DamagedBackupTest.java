package dicelab.store;

import static dicelab.store.Contents.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.cli.Outcome;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever happened to an export, it is refused, the line is named, and no store is touched. */
class DamagedBackupTest {
    private static String whole;

    @TempDir
    Path folder;

    @BeforeAll
    static void export(@TempDir Path source) throws IOException {
        StoreSettings settings = new StoreSettings(source, null, 1);
        try (Store store = Store.open(settings)) {
            store.put(Kind.INPUT, "stacking", text("1\n1 2 3 4 5 6\n"));
            store.put(Kind.DIAGNOSIS, "stacking", text("7"));
        }
        Backup.export(settings, source.resolve("backup"));
        whole = Files.readString(source.resolve("backup"));
    }

    @Test
    void refusesACutAtAnyByte() throws IOException {
        for (int length = 0; length < whole.length(); length++) {
            int line = lineAt(length);
            assertThat(refusalOf(whole.substring(0, length)))
                    .startsWith(line == 1 ? "Line 1 " : "The file is cut short at line " + line + ".");
        }
    }

    @Test
    void refusesAChangeToAnyByte() throws IOException {
        for (int at = 0; at < whole.length(); at++) {
            String changed = whole.substring(0, at) + (char) (whole.charAt(at) ^ 1) + whole.substring(at + 1);
            // A change that leaves its entry whole, such as one to gzip's time stamp, shows at the seal.
            assertThat(refusalOf(changed)).containsPattern("[Ll]ine (" + lineAt(at) + "|4)\\b");
        }
    }

    static Stream<Arguments> faults() {
        List<String> lines = whole.lines().map(line -> line + "\n").toList();
        return Stream.of(
                Arguments.of("SQLite format 3\0", "Line 1 is not the header"),
                Arguments.of(whole.replace("\"version\":2", "\"version\":3"), "Line 1 gives format version 3"),
                Arguments.of(whole.replace(lines.get(1), ""), "on line 3 do not match"),
                Arguments.of(whole.replace(lines.get(1), lines.get(2)), "on line 4 do not match"),
                Arguments.of(whole.replace(lines.get(1), "null\n"), "entry on line 2 is damaged"),
                Arguments.of(whole.replace(lines.get(2), "{}\n"), "entry on line 3 is damaged"),
                Arguments.of(whole.replaceFirst("\"id\":\"\\w+", "\"id\":\"222222222222"), "line 2 is damaged"),
                Arguments.of(whole.replace("\"size\":1,", "\"size\":2000000000,"), "line 3 is damaged"),
                Arguments.of(whole + whole, "Line 5 comes after the end"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void saysWhatIsWrong(String damaged, String words) throws IOException {
        Path file = Files.writeString(folder.resolve("backup"), damaged);
        String[] command = {
            "import", file.toString(), "--data", folder.resolve("data").toString()
        };

        Outcome outcome = Outcome.of(command);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err())
                .startsWith("Nothing was imported")
                .contains(words)
                .hasLineCount(1);
        assertThat(Outcome.fed(new byte[0], Language.KO, command).err()).contains("번째 줄");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    private String refusalOf(String damaged) throws IOException {
        Path file = Files.writeString(folder.resolve("backup"), damaged);
        StoreSettings settings = new StoreSettings(folder.resolve("data"), null, 1);
        BadBackup refusal = catchThrowableOfType(BadBackup.class, () -> Backup.restore(settings, file));
        assertThat(settings.data()).doesNotExist();
        return refusal.message().in(Language.EN);
    }

    private static int lineAt(int offset) {
        return whole.substring(0, offset).split("\n", -1).length;
    }
}
