package dicelab.input;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stored text is read only if it is exactly what the input would write. */
class CanonicalTextTest {

    @Test
    void noEditOfOneCharacterIsReadUnlessItIsCanonicalToo() {
        assertStrict(Inputs.STACKING, Inputs.TOWER);
        assertStrict(Inputs.ROLLING, Inputs.ROUTE);
        assertStrict(SmallFormats.GRID, Inputs.lines("0 5 0 0 0 0 / 1 2 3 4 0 0 / 0 6 0 0 0 0"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 1 2 3 4 5 6                        | input.refusal.canonical | 1
            18446744073709551617 / 1 2 3 4 5 6   | input.refusal.canonical | 1
            4294967297 / 1 2 3 4 5 6             | stacking.format.count   | 1
            1000000 / 1 2 3 4 5 6                | input.refusal.canonical | 3
            1 / 1 2 3 4 5 6 / 6                  | input.refusal.canonical | 3
            1 / 1 2 3 4 5 7                      | stacking.format.face    | 2
            1 / 1 1 3 4 5 6                      | stacking.format.twice   | 2
            """)
    void aRefusalNamesItsLine(String scenario, String key, int line) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> read(Inputs.STACKING, Inputs.lines(scenario)));

        assertThat(refusal.problem().key()).isEqualTo(key);
        assertThat(refusal.quote().line()).isEqualTo(line);
        Pasting.assertWorded(refusal);
    }

    @Test
    void itUsesNothingOfTheTolerantReader() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .haveNameMatching(
                        "java\\..*|\\[B|dicelab\\.input\\.(CanonicalNumbers|NumberSource|Numbers|Grammar|Place|Refusal)")
                .check(new ClassFileImporter().importClasses(CanonicalNumbers.class, Numbers.class));
    }

    private static void assertStrict(Puzzle puzzle, String text) {
        assertThat(readBack(puzzle, text)).isEqualTo(text);
        for (int at = 0; at <= text.length(); at++) {
            for (String put : new String[] {"", " ", "\n", "\r", "\t", ",", "#", "0", "1", "-", "a", "\uFEFF"}) {
                for (int end = at; end <= Math.min(at + 1, text.length()); end++) {
                    String edited = text.substring(0, at) + put + text.substring(end);
                    assertThat(readBack(puzzle, edited)).isIn(edited, "refused");
                }
            }
        }
    }

    private static String readBack(Puzzle puzzle, String text) {
        try {
            return Inputs.text(read(puzzle, text));
        } catch (Refusal refusal) {
            return "refused";
        }
    }

    private static Input read(Puzzle puzzle, String text) throws Refusal {
        return Numbers.readCanonical(text.getBytes(UTF_8), puzzle.format());
    }
}
