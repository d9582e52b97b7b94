package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private final Client app = Running.shared();

    @ParameterizedTest
    @CsvSource({
        "?lang=ko, lang=en, en, ko",
        "?lang=en, lang=ko, ko, en",
        "'', lang=ko, en, ko",
        "'', lang=xx, ko-KR, ko",
        "'', a=b, 'fr, ko;q=0.8, en;q=0.5', ko",
        "'', a=b, 'ko;q=0.2, en-GB', en",
        "'', a=b, fr, en",
        "'', 'a b=\"; $x; =; Path=/; lang=ko', ko, ko",
        "'', 'notices=%%%', ko, ko",
        "'', a=b, ';;q=,=', en"
    })
    void theLinkThenTheCookieThenTheBrowserDecides(String query, String cookie, String accepted, String language) {
        assertThat(app.get("/" + query, "Cookie", cookie, "Accept-Language", accepted)
                        .body())
                .contains("<html lang=\"" + language + "\">");
    }

    @Test
    void switchingKeepsTheStepAndIsRemembered() throws IOException {
        HtmlPage page = click(app.open(app.submit(Inputs.ROUTE) + "?step=4"), "#other-language");

        assertThat(text(page, "#sentence")).contains("무시되는 명령");
        assertThat(text(click(page, ".brand"), "h1")).contains("주사위 문제");
    }

    @Test
    void aCachedPageNeverCrossesLanguages() {
        String path = app.submit(Inputs.TOWER) + "?step=2";

        assertThat(app.get(path, "Accept-Language", "ko").body()).contains("2번 주사위는");
        assertThat(app.get(path, "Accept-Language", "en").body()).contains("Die 2 must");
        assertThat(header(app.get(path), "Vary")).contains("Accept-Language", "Cookie");
    }
}
