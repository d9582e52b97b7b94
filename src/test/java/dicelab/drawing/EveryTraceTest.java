package dicelab.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.HardInputs;
import dicelab.UnderTest;
import dicelab.puzzle.Input;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What pages rely on, whichever puzzle they show. */
class EveryTraceTest {

    static Stream<Input> inputs() {
        return UnderTest.PUZZLES.all().stream()
                .flatMap(puzzle ->
                        Stream.concat(UnderTest.examples(puzzle).stream(), HardInputs.toDraw(puzzle).stream()));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("inputs")
    void figuresAreNamedSmallAndOfOneSize(Input input) {
        Trace trace = input.solve().trace();
        Set<List<String>> sizes = new HashSet<>();
        for (Language language : Language.values()) {
            for (int step = 0; step <= input.steps(); step++) {
                String html = trace.figure(step, language).html();
                List<Drawn> panels = Drawn.parse(html).all("pic");
                assertThat(html).hasSizeLessThan(11_000).doesNotContain(" style=", "<style", " id=", "{");
                assertThat(panels)
                        .noneMatch(panel -> panel.attribute("aria-label").isBlank());
                sizes.add(
                        panels.stream().map(panel -> panel.attribute("viewBox")).toList());
            }
        }
        assertThat(sizes).hasSize(1);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("inputs")
    void everyStepHasASentenceAndARow(Input input) {
        Trace trace = input.solve().trace();
        for (Language language : Language.values()) {
            List<Trace.Row> rows = trace.rows(0, input.steps(), language);
            assertThat(rows).hasSize(input.steps() + 1);
            for (Trace.Row row : rows) {
                assertThat(trace.sentence(row.step()).in(language))
                        .endsWith(".")
                        .doesNotContain("{", "[");
                assertThat(trace.rows(row.step(), row.step(), language)).containsExactly(row);
                assertThat(row.cells()).hasSameSizeAs(trace.columns());
                assertThat(row.net()).hasSizeLessThan(650);
                assertThat(Drawn.parse(row.net()).attribute("aria-label")).isNotBlank();
            }
        }
    }
}
