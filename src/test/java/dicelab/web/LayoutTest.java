package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What the style sheet and the small scripts make of the main pages. */
class LayoutTest extends AtThePlayer {
    private static final String SHOWN = """
            return [...document.querySelectorAll(arguments[0])]
                .filter((each) => each.checkVisibility({ visibilityProperty: true })).map((each) => each.textContent).join(' ').trim();
            """;

    @Test
    void theStripShowsTheOutputSoFar() {
        open(route + "?step=3");
        assertThat(chromium.script(SHOWN, "#strip b")).isEqualTo("0 0 0");

        chromium.find("#strip [data-row='6']").click();
        awaitStep(6);

        assertThat(chromium.script(SHOWN, "#strip b")).isEqualTo("0 0 0 – 0 9");
    }

    @Test
    void onAPhoneTheSentenceTheCommandAndNextAreInViewAndAPairIsOneLine() {
        chromium.phone();
        open(app.submit(Inputs.randomRoute(1, 9, 9, 100, 9)) + "?step=60");
        press(Keys.ARROW_RIGHT, 61);

        assertThat(chromium.script("""
                return ['#sentence', '#strip [aria-current]', '#next'].filter((selector) => {
                  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
                  return !document.elementFromPoint(x + width / 2, y + height / 2)?.closest(selector);
                });
                """)).isEqualTo(List.of());
        assertThat(chromium.script("""
                const pair = new Range();
                pair.selectNodeContents(document.querySelector('tbody td:nth-child(4)'));
                return pair.getClientRects().length;
                """)).isEqualTo(1L);
    }

    @ParameterizedTest
    @CsvSource({"1366, 768, ''", "1366, 768, &view=present", "720, 600, &view=embed", "360, 740, &view=present"})
    void codeLeavesTheControlsInViewAndThePictureLegible(int width, int height, String view) {
        chromium.screen(width, height);
        open(route + "?step=3&code=java" + view);

        assertThat((Long) chromium.script(
                        "return Math.floor(document.querySelector('.controls').getBoundingClientRect().bottom)"))
                .isLessThanOrEqualTo(height);
        assertThat((Long) chromium.script("return document.querySelector('#picture .pic').clientHeight"))
                .isGreaterThan(150);
    }

    @Test
    void theProjectorShowsTheFacesNumbersOnlyWhenAsked() {
        open(route + "?view=present&step=2");
        assertThat(chromium.script(SHOWN, ".before .name")).isEqualTo("");

        chromium.find("#reveal").click();
        chromium.await("the choice", () -> chromium.find("#reveal").getText().startsWith("Hide"));
        chromium.find("#next").click();
        chromium.await("step 3", () -> chromium.driver().getCurrentUrl().contains("step=3"));

        assertThat(((String) chromium.script(SHOWN, ".before .name")).split(" "))
                .containsExactlyInAnyOrder("1", "2", "3", "4", "5", "6");
    }

    @Test
    void theHomePageListsThisBrowsersLinksAtTheStepWhereTheyWereLeft() {
        chromium.open(app.url("/"));
        chromium.script("localStorage.clear()");
        String tower = app.submit(Inputs.TOWER);
        open(route);
        open(tower);
        open(route + "?step=2");
        press(Keys.ARROW_RIGHT, 3);

        chromium.open(app.url("/"));
        assertThat(chromium.script("return [...document.querySelectorAll('#recent a')].map((a) => a.href)"))
                .isEqualTo(List.of(app.url(route + "?step=3"), app.url(tower)));

        chromium.find("#recent button").click();
        chromium.driver().navigate().refresh();
        assertThat(chromium.find("#recent").isDisplayed()).isFalse();
    }

    /** What iOS 15 lacks is misspelt, so that Chromium lacks it too. */
    @ParameterizedTest
    @ValueSource(ints = {360, 1024})
    void withoutContainerUnitsEveryPictureKeepsNearlyItsSize(int width) {
        chromium.screen(width, 740);
        String style = app.get("/static/app.css").body();
        assertThat(style).as("a nested rule").doesNotContainPattern("(?m)^\\s*&");
        String older = style.replaceAll("(?<=\\d)(cq[whi]|[sd]vh)|container|(?<=/ )\"\"", "unknown");
        for (String path : List.of(
                "/", "/rolling/lesson", route, route + "/practice", route + "?view=embed", route + "/worksheet")) {
            chromium.open(app.url(path));

            List<?> ratios = (List<?>) chromium.script("""
                    const widths = () => [...document.querySelectorAll('.figure > .pic')].map((each) => each.clientWidth);
                    const before = widths();
                    const sheet = new CSSStyleSheet();
                    sheet.replaceSync(arguments[0]);
                    document.styleSheets[0].disabled = true;
                    document.adoptedStyleSheets = [sheet];
                    return widths().map((now, i) => now / before[i]).filter(Number.isFinite);
                    """, older);

            assertThat(ratios)
                    .as(path)
                    .isNotEmpty()
                    .allSatisfy(
                            ratio -> assertThat(((Number) ratio).doubleValue()).isBetween(0.6, 1.7));
            assertThat((Long) chromium.script("return document.documentElement.scrollWidth"))
                    .as(path)
                    .isLessThanOrEqualTo(width);
        }
    }
}
