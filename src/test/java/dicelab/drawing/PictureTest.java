package dicelab.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Resources;
import dicelab.UnderTest;
import dicelab.text.Language;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Figures as files of plain SVG. */
public class PictureTest {

    /** Holds that a reader which knows no CSS will show every shape, and none in its default black. */
    public static void assertPlain(String svg) {
        assertThat(svg).doesNotContain("<style", " style=", "var(", "calc(", "visibility", "opacity=\"0\"");
        Drawn file = Drawn.parse(svg);
        assertThat(Stream.of("path", "rect", "circle", "text").flatMap(tag -> file.all(tag).stream()))
                .isNotEmpty()
                .allSatisfy(shape -> {
                    assertThat(shape.attribute("fill")).matches("#\\w+|none");
                    assertThat(shape.attribute("fill") + shape.attribute("stroke"))
                            .as("the paint of a shape of the class '%s'", shape.attribute("class"))
                            .contains("#");
                });
        assertThat(file.all("text"))
                .allMatch(text -> text.attribute("font-size").matches("[\\d.]+"));
        assertThat(file.all("cube")).allMatch(cube -> cube.all("face").size() == 3);
    }

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void everyShapeIsPaintedAndNoneIsOnlyForTheAnimation(String puzzle) {
        EveryFigure.of(UnderTest.puzzle(puzzle), Language.KO).forEach(figure -> assertPlain(figure.svgFile()));
    }

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void englishFiguresNeedNoLetterThatAServerWithoutFontsLacks(String puzzle) {
        List<Integer> letters = Resources.text("/dicelab/drawing/letters.txt")
                .orElseThrow()
                .lines()
                .map(line -> line.codePointAt(0))
                .toList();

        assertThat(EveryFigure.of(UnderTest.puzzle(puzzle), Language.EN).stream()
                        .flatMap(figure -> Drawn.of(figure).words("text").stream())
                        .flatMap(words -> words.codePoints().boxed())
                        .filter(letter -> !Character.isSpaceChar(letter) && !letters.contains(letter))
                        .map(Character::toString))
                .isEmpty();
    }

    @Test
    void aNewRuleReachesTheFileAsItWouldThePage() {
        StyleSheet styles = new StyleSheet("""
                .pic { --warm: #f00; } /* { */
                .pic .hot > path:first-child { fill: var(--cold, var(--warm)); }
                .pic path, .pic .other { fill: #00f; stroke-width: 2px; }
                .pic .ghost { display: none; }
                @media print { .pic .hot > path:first-child { fill: #000; } }
                .present .pic .hot path { fill: #000; }
                """);

        Element file =
                PlainSvg.of("<svg class='pic'><g class='hot'><path/><path/><path class='ghost'/></g></svg>", styles);

        assertThat(file.select("path").eachAttr("fill")).containsExactly("#f00", "#00f");
        assertThat(file.select("path").eachAttr("stroke-width")).containsExactly("2", "2");
    }

    @Test
    void panelsWrapIntoRowsAndASentenceIntoLines() {
        Panel panel = new Panel(400, 100, "one of three");
        String sentence = "<b>주사위</b> & dice ".repeat(12).strip();

        Drawn file = Drawn.parse(new Picture(Figure.of(panel, panel, panel), sentence, "", "").svg());

        assertThat(file.all("svg"))
                .extracting(each -> each.attribute("x") + " " + each.attribute("y"))
                .containsExactly("16 16", "416 16", "216 132");
        assertThat(file.words("sentence")).hasSizeGreaterThan(2);
        assertThat(String.join(" ", file.words("sentence"))).isEqualTo(sentence);
        assertThat(file.words("title")).containsExactly(sentence);
    }

    @Test
    void aLineNeverEndsInsideACellsName() {
        assertThat(Lines.balanced("from (1, 0) to (0, -1)", 20, 20)).containsExactly("from", "(1, 0)", "to", "(0, -1)");
    }
}
