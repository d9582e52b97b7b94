package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The Copy buttons, pressed and then pasted from. */
class CopyTest extends AtThePlayer {

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theCopiedLinkOpensTheStepAndTheStartOnShow(boolean onPlainHttp) {
        String tower = app.submit(Inputs.randomTower(3, 10_000));
        open(tower);
        if (onPlainHttp) {
            removeClipboardApi();
        }
        chromium.find("#starts a[href*='start=D']").click();
        chromium.await("start D", () -> chromium.driver().getCurrentUrl().contains("start=D"));
        chromium.find("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "7777", Keys.ENTER);
        awaitStep(7777);
        String picture = chromium.find("#picture").getDomProperty("innerHTML");

        String link = copy(".shortcuts [data-copy]");
        assertThat(link).isEqualTo(app.url(tower) + "?start=D&step=7777");
        assertThat(copy("[data-copy=snippet]")).contains(tower + "?start=D&amp;step=7777&amp;view=embed&amp;lang=en\"");

        chromium.open(link);
        assertThat(chromium.find("#picture").getDomProperty("innerHTML")).isEqualTo(picture);
    }

    @Test
    void backAtTheFirstStepTheLinkIsThePermalink() {
        open(route + "?step=1");
        press(Keys.ARROW_LEFT, 0);

        assertThat(copy("#share [data-copy=link]")).isEqualTo(app.url(route));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 200})
    void theWholeInputIsCopiedHoweverMuchOfItIsShown(int dice) {
        String tower = app.submit(Inputs.randomTower(1, dice));
        open(tower);
        removeClipboardApi();

        assertThat(copy("[data-copy=given]"))
                .isEqualTo(app.get(tower + "/input.txt").body());
    }

    private static void removeClipboardApi() {
        chromium.script("Object.defineProperty(navigator, 'clipboard', { value: undefined })");
    }

    private static String copy(String button) {
        chromium.find(button).click();
        chromium.await("the copy", () -> chromium.find(button).getText().equals("Copied"));
        chromium.find("#output").sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.chord(Keys.CONTROL, "v"));
        return chromium.find("#output").getDomProperty("value");
    }
}
