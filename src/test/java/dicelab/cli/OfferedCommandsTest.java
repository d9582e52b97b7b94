package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.diagnosis.TokenPuzzle;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands follow what a puzzle offers. */
class OfferedCommandsTest {
    private static final Puzzles BARE = new Puzzles(List.of(TokenPuzzle.words()));
    private static final Puzzles GENERATING = new Puzzles(List.of(TokenPuzzle.words(Feature.GENERATOR)));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"generate parity", "test parity -- cat", "pack parity target/parity.zip"})
    void aCommandThatMakesInputsNeedsAGenerator(String command) {
        Outcome outcome = Outcome.of(BARE, command.split(" "));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).hasLineCount(1).contains("“parity” has no generator");
    }

    @Test
    void aCheckWithNoCatalogueOnlyCompares() throws IOException {
        String input = Files.writeString(folder.resolve("in"), "2\n4\n5\n").toString();

        assertThat(Outcome.fed(BARE, "yes no".getBytes(UTF_8), Language.EN, "check", "parity", input, "-"))
                .isEqualTo(new Outcome(0, "The output is right\n", ""));
        assertThat(Outcome.fed(BARE, "no yes".getBytes(UTF_8), Language.EN, "check", "parity", input, "-"))
                .isEqualTo(
                        new Outcome(1, "The output is wrong\nThe answer is yes, but your program printed no.\n", ""));
    }

    @Test
    void aPackNeedsNoCheckupSolutionOrValidator() throws IOException {
        Path file = folder.resolve("parity.zip");

        assertThat(Outcome.of(GENERATING, "pack", "parity", file.toString()).status())
                .isZero();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            List<String> names = zip.stream().map(ZipEntry::getName).toList();
            assertThat(names).filteredOn(name -> name.endsWith(".ans")).hasSize(40);
            assertThat(names).noneMatch(name -> name.matches("submissions.*|input_validators.*|.*check-up.*"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "solve -h", "check -h", "test -h", "generate -h", "pack -h"})
    void helpNamesThePuzzlesOnOfferAndNoOthers(String command) {
        for (Language language : Language.values()) {
            assertThat(Outcome.fed(GENERATING, new byte[0], language, command.split(" "))
                            .out())
                    .contains("parity")
                    .doesNotContain("stacking", "rolling", "1000 commands", "1000개");
        }
        assertThat(Outcome.of(BARE, command.split(" ")).status()).isZero();
    }
}
