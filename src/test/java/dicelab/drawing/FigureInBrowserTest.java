package dicelab.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.web.Client;
import dicelab.web.InChromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FigureInBrowserTest extends InChromium {
    /** The pairs of words that overlap, outside the faces of a cube, where they are slanted. */
    private static final String COLLISIONS = """
            const words = [...document.querySelectorAll('text')].filter(text => !text.closest('.cube'));
            const boxes = words.map(text => {
              const box = text.getBoundingClientRect();
              const leading = box.height / 4;
              return {text, left: box.left, right: box.right, top: box.top + leading, bottom: box.bottom - leading};
            });
            return boxes.flatMap((a, i) => boxes.slice(0, i)
              .filter(b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
              .map(b => `${a.text.textContent} over ${b.text.textContent}`));
            """;

    /** How each shape that can be seen is painted. */
    private static final String LOOKS = """
            const properties = ['fill', 'fillOpacity', 'stroke', 'strokeDasharray', 'strokeLinejoin'];
            const type = ['fontSize', 'fontWeight', 'textAnchor'];
            return [...document.querySelectorAll(arguments[0] + ' :is(path, rect, circle, text)')]
              .map(shape => [shape, getComputedStyle(shape)])
              .filter(([, style]) => style.visibility === 'visible' && style.opacity !== '0')
              .map(([shape, style]) => [...properties, ...(shape.textContent ? type : [])]
                .map(name => style[name]).join(' ') + ' ' + shape.textContent);
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void aFileIsPaintedAsTheBrowserPaintsThePage(String puzzle) throws IOException {
        Figure all = new Figure(EveryFigure.of(UnderTest.puzzle(puzzle), Language.EN).stream()
                .flatMap(figure -> figure.panels().stream())
                .toList());
        String page = "<!DOCTYPE html><meta charset=utf-8><style>" + Figure.styles() + "</style>" + all.html();
        chromium.open(
                Files.writeString(folder.resolve("page.html"), page).toUri().toString());
        List<?> onThePage = (List<?>) chromium.script(LOOKS, ".pic");

        open(all);

        assertThat(onThePage).isNotEmpty().isEqualTo(chromium.script(LOOKS, "svg svg"));
        assertThat(chromium.requestedUrls()).isEmpty();
    }

    @Test
    void theWordsOnAFaceAreLegibleOnAPhone() {
        Client app = Running.shared();
        for (String input : List.of(Inputs.ROUTE, Inputs.TOWER)) {
            chromium.phone().open(app.url(app.submit(input) + "?step=2&lang=ko"));

            Number smallest = (Number) chromium.script("""
                    return Math.min(...[...document.querySelectorAll('#picture .net :is(.name, .role)')]
                      .map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a));
                    """);

            assertThat(smallest.doubleValue()).isBetween(12.0, 20.0);
        }
    }

    @Test
    void theLongestNumbersDoNotRunIntoOtherWords() throws IOException {
        Trace route = Inputs.read(Inputs.ROLLING, Inputs.randomRoute(1, 300, 300, 100, 99))
                .solve()
                .trace();
        Trace tower = Inputs.read(Inputs.STACKING, "200000 / " + "1 2 3 4 5 6\n".repeat(200_000))
                .solve()
                .trace();
        for (Language language : Language.values()) {
            for (Figure figure :
                    List.of(route.figure(0, language), route.figure(99, language), tower.figure(199_990, language))) {
                open(figure);
                assertThat((List<?>) chromium.script(COLLISIONS)).isEmpty();
            }
        }
    }

    private void open(Figure figure) throws IOException {
        Path file = Files.writeString(Files.createTempFile(folder, "step", ".svg"), figure.svgFile());
        chromium.open(file.toUri().toString());
    }
}
