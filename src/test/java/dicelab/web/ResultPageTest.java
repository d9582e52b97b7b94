package dicelab.web;

import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What surrounds a result's picture, without scripts. */
class ResultPageTest {
    private final Client app = Running.shared();
    private final String route = app.submit(Inputs.ROUTE);

    @Test
    void aShortInputIsShownWholeAndALongOneAsFarAsAWholeNumber() {
        assertThat(app.open(route).querySelector("#given").getTextContent())
                .isEqualTo(app.get(route + "/input.txt").body());

        String large = app.submit(Inputs.randomRoute(2, 100, 100, 50, 99));
        HtmlPage page = app.open(large);
        String shown = page.querySelector("#given").getTextContent();
        assertThat(shown).hasSizeBetween(990, 1_001).matches("(?s).*\\s…");
        assertThat(app.get(large + "/input.txt").body()).startsWith(shown.replace("…", ""));
        assertThat(text(page, ".given .hint")).contains("input.txt");
    }

    @Test
    void aCommandOfTheStripLeadsToItsStep() throws IOException {
        assertThat(text(click(app.open(route), "#strip [data-row='4']"), "#sentence"))
                .contains("blocked");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"?step=10", "?start=A", "?view=x", "/practice?step=10", "/worksheet?step=10", "/step.svg?step=10"
            })
    void anErrorAboutAPartOfAResultLeadsToTheResult(String rest) throws IOException {
        assertThat(click(app.open(route + rest), "#result").getUrl().getPath()).isEqualTo(route);
    }

    @Test
    void anUnknownLinkLeadsOnlyHome() {
        assertThat(app.open("/r/222222222222?step=1").querySelectorAll(".error-page a"))
                .hasSize(1);
    }

    @Test
    void aPuzzlesPageNamesItsProblemOnce() {
        assertThat(text(app.open("/stacking?lang=ko"), "main"))
                .containsOnlyOnce("2116")
                .contains("브루트포스", "시간 복잡도");
        assertThat(text(app.open("/rolling?lang=ko"), "main"))
                .containsOnlyOnce("14499")
                .contains("시뮬레이션");
    }

    @Test
    void theNextSheetKeepsWhatWasTickedAndWhatWasNot() throws IOException {
        HtmlPage page = app.open(app.submit(Inputs.randomTower(1, 45)) + "/worksheet");
        click(page, "#with-key");

        page = click(click(page, "#later"), "#sheets button");

        assertThat(text(page, ".stretch")).doesNotContain("Steps 1 ");
        assertThat(page.querySelectorAll("#with-net:checked")).hasSize(1);
        assertThat(page.querySelectorAll("#with-key:checked")).isEmpty();
    }
}
