package dicelab.input;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each NAME.in has beside it either its output, NAME.ans, or its refusal in English, NAME.refuse. */
class RealPastesTest {

    static List<Path> pastes() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/dicelab/input/pastes"))) {
            return files.filter(file -> file.toString().endsWith(".in"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void aPasteIsSolvedOrRefusedAsItsNeighbourSays(Path file) throws IOException, Refusal {
        Puzzle puzzle =
                Registry.PUZZLES.find(file.getParent().getFileName().toString()).orElseThrow();
        byte[] paste = Files.readAllBytes(file);
        String name = file.toString().replaceFirst("\\.in$", "");

        if (Files.exists(Path.of(name + ".ans"))) {
            assertThat(Inputs.output(Registry.PUZZLES.read(paste, puzzle).input()))
                    .isEqualTo(Files.readString(Path.of(name + ".ans")));
        } else {
            Refusal refusal = Pasting.refusal(paste, puzzle);
            assertThat(List.of(refusal.problem().in(Language.EN), refusal.mend().in(Language.EN)))
                    .isEqualTo(Files.readAllLines(Path.of(name + ".refuse")));
        }
    }
}
