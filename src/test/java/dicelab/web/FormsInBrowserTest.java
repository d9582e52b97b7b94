package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Correcting a form, as a person does it. */
class FormsInBrowserTest extends InChromium {
    private static final String SLIP = "2\n6 1 2 4 3 5\n1 3 6 2 4 S\n";
    private static final String MENDED = SLIP.replace('S', '5');

    private final Client app = Running.shared();

    @Test
    void theErrorSelectsItsPlaceAndBackReturnsToIt() {
        refuse();
        chromium.find("#problem a").click();
        chromium.driver().switchTo().activeElement().sendKeys("5");
        assertThat(typed("#input")).isEqualTo(MENDED);
        send("#answer");

        chromium.driver().navigate().back();

        assertThat(chromium.find("#problem mark").getText()).isEqualTo("S");
    }

    @Test
    void backReturnsToARefusalThoughTheCookiesHaveChanged() {
        refuse();
        switchTo("ko");
        chromium.find("#problem a").click();
        chromium.driver().switchTo().activeElement().sendKeys("5");
        send("#answer");

        for (String language : List.of("ko", "en")) {
            chromium.driver().navigate().back();

            assertThat(chromium.find("#problem mark").getText()).isEqualTo("S");
            assertThat(chromium.find("html").getDomProperty("lang")).isEqualTo(language);
        }
    }

    @Test
    void aFileReplacesTheTextThatTheAppPutInTheBox(@TempDir Path folder) throws IOException {
        refuse();
        choose(Files.writeString(folder.resolve("mended.txt"), MENDED));
        send("#answer");
        assertThat(chromium.driver().getCurrentUrl()).contains(app.submit(MENDED));

        chromium.open(app.url(app.submit(MENDED) + "/edit"));
        choose(Files.writeString(folder.resolve("other.txt"), Inputs.TOWER));
        send("#answer");
        assertThat(chromium.driver().getCurrentUrl()).contains(app.submit(Inputs.TOWER));
    }

    @Test
    void aFileAndTypedTextMustAgreeButForTheirLineEnds(@TempDir Path folder) throws IOException {
        chromium.open(app.url(app.submit(MENDED) + "/edit"));
        chromium.find("#input").sendKeys("edited");
        choose(Files.writeString(folder.resolve("other.txt"), Inputs.TOWER));
        send("#problem");
        assertThat(typed("#input")).contains("edited");

        chromium.open(app.url("/stacking"));
        chromium.find("#input").sendKeys(MENDED.strip());
        choose(Files.writeString(folder.resolve("same.txt"), "\uFEFF" + MENDED));
        send("#answer");
    }

    @Test
    void aChangeOfLanguageKeepsTypedTextARefusalAndNotices() {
        chromium.open(app.url("/stacking?lang=en"));
        chromium.find("#input").sendKeys("Title\n" + SLIP);
        switchTo("ko");
        chromium.await("the text", () -> typed("#input").equals("Title\n" + SLIP));

        send("#problem");
        switchTo("en");
        assertThat(chromium.find("#problem").getText()).contains("Line 4: expected a number, but found “S”.");
        assertThat(typed("#input")).isEqualTo("Title\n" + SLIP);

        chromium.find("#problem a").click();
        chromium.driver().switchTo().activeElement().sendKeys("5");
        send("#answer");
        switchTo("ko");
        assertThat(chromium.find(".notice").getText()).contains("“Title”", "건너뛰었습니다");
        chromium.driver().navigate().refresh();
        assertThat(chromium.driver().getPageSource()).doesNotContain("Title");
    }

    @Override
    protected boolean isExpected(String error) {
        return error.contains("status of 422");
    }

    private void refuse() {
        chromium.open(app.url("/stacking?lang=en"));
        chromium.find("#input").sendKeys(SLIP);
        send("#problem");
    }

    private void choose(Path file) {
        chromium.find("#input-form [type=file]").sendKeys(file.toString());
    }

    private void send(String awaited) {
        chromium.find("#input-form .primary").click();
        chromium.await(awaited, () -> isTrue("document.querySelector('" + awaited + "') !== null"));
    }

    private void switchTo(String language) {
        chromium.find("#other-language").click();
        chromium.await(language, () -> isTrue("document.documentElement.lang === '" + language + "'"));
    }

    private boolean isTrue(String condition) {
        return Boolean.TRUE.equals(chromium.script("return document.readyState === 'complete' && " + condition));
    }

    private String typed(String selector) {
        return chromium.find(selector).getDomProperty("value");
    }
}
