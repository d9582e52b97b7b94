package dicelab.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The fuzzer's corpus, without the fuzzer. A file's name says whether it is good or bad. */
class CorpusTest {
    private static final int CUTS = 40;

    @ParameterizedTest
    @EnumSource
    void acceptsTheGoodAndRefusesTheBad(Parser parser) throws Exception {
        for (Path file : corpus(parser)) {
            assertThat(parser.accepts(Files.readAllBytes(file)))
                    .as("%s", file)
                    .isEqualTo(file.getFileName().toString().startsWith("good-"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void givesAValueOrARefusalWhereverAFileIsCut(Parser parser) throws IOException {
        for (Path file : corpus(parser)) {
            byte[] whole = Files.readAllBytes(file);
            for (int length = 0; length < whole.length; length += 1 + whole.length / CUTS) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatCode(() -> parser.accepts(cut))
                        .as("%s cut at %d", file, length)
                        .doesNotThrowAnyException();
            }
        }
    }

    private static List<Path> corpus(Parser parser) throws IOException {
        try (Stream<Path> listing = Files.list(parser.corpus())) {
            List<Path> files = listing.sorted().toList();
            assertThat(files).hasSizeGreaterThan(1);
            return files;
        }
    }
}
