package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The worksheet on paper and on a phone, in Chromium. */
class WorksheetInBrowserTest extends InChromium {
    private static final Pattern PDF_PAGE = Pattern.compile("/Type\\s*/Page\\b");
    private static final Paper A4 = new Paper(8.27, 11.69);
    private static final Paper LETTER = new Paper(8.5, 11);

    private final Client app = Running.shared();

    /** In inches. */
    private record Paper(double width, double height) {}

    /** The fullest sheet of each layout. */
    static Stream<Named<String>> inputs() {
        return Stream.of(
                Named.of("the longest text above a tower", Inputs.randomTower(1, 14)),
                Named.of("a stretch of a tower", Inputs.randomTower(1, 10_000)),
                Named.of("the longest text above tall rows", Inputs.randomRoute(1, 13, 13, 10, 99)),
                Named.of("the least room for working", Inputs.randomRoute(1, 13, 13, 9, 99)),
                Named.of("text above a full table", Inputs.randomRoute(1, 8, 7, 20, 99)),
                Named.of("a stretch of a route", Inputs.randomRoute(1, 200, 200, 1_000, 99)));
    }

    /** Letter is the shorter paper. */
    @ParameterizedTest
    @MethodSource("inputs")
    void eachSheetIsOnePageOfLetter(String input) {
        String path = app.submit(input) + "/worksheet";
        for (String language : new String[] {"en", "ko"}) {
            chromium.open(app.url(path + "?lang=" + language));
            assertThat(pages(LETTER)).as("Letter in " + language).isEqualTo(3);
        }
    }

    /** A4 is the narrower paper, and a browser would shrink a sheet that was too wide for it. */
    @ParameterizedTest
    @CsvSource({"true, ko", "false, en"})
    void theWidestSheetsFitA4(boolean stacking, String language) {
        String input = stacking ? Inputs.randomTower(1, 10_000) : Inputs.randomRoute(1, 200, 200, 1_000, 99);
        chromium.open(app.url(app.submit(input) + "/worksheet?step=900&lang=" + language));

        assertThat(chromium.script("""
                return [...document.querySelectorAll(".sheet, .scrolls")].every(box => box.scrollWidth <= box.clientWidth);
                """)).isEqualTo(true);
        assertThat(pages(A4)).isEqualTo(3);
    }

    @Test
    void theKeyHasItsOwnPageEvenWhereAllWouldFitOnOne() {
        chromium.open(app.url(app.submit(Inputs.TOWER) + "/worksheet"));

        assertThat(pages(new Paper(8.27, 40))).isEqualTo(3);
    }

    @Test
    void theKeyAndTheDieCanBeLeftOut() {
        chromium.open(app.url(app.submit(Inputs.ROUTE) + "/worksheet"));

        chromium.find("#with-key").click();
        assertThat(chromium.find("#key").isDisplayed()).isFalse();
        assertThat(pages(A4)).isEqualTo(2);
        chromium.find("#with-net").click();
        assertThat(pages(LETTER)).isEqualTo(1);
    }

    @Test
    void onAPhoneOnlyTheTableScrollsSidewaysAndTheButtonPrints() {
        chromium.phone().open(app.url(app.submit(Inputs.randomRoute(1, 20, 20, 1_000, 9)) + "/worksheet"));
        chromium.script("window.print = () => document.body.dataset.printed = 'yes'");

        chromium.find("#print").click();

        assertThat(chromium.find("body").getDomAttribute("data-printed")).isEqualTo("yes");
        assertThat(chromium.script("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        assertThat(chromium.consoleErrors()).isEmpty();
    }

    private static long pages(Paper paper) {
        Map<String, Object> printed = chromium.driver()
                .executeCdpCommand(
                        "Page.printToPDF", Map.of("paperWidth", paper.width(), "paperHeight", paper.height()));
        byte[] pdf = Base64.getDecoder().decode((String) printed.get("data"));
        return PDF_PAGE.matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                .results()
                .count();
    }
}
