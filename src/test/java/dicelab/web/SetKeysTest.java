package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A clicker plays a whole set. */
class SetKeysTest extends AtThePlayer {

    @Test
    void steppingPastAnItemOpensTheNextAndFullScreenLasts() {
        String items = route + "?step=8 One\n/rolling/lesson#two-routes Two\n" + route + " Three";
        open(Client.header(app.post("/sets", "title", "Keys", "items", items), "Location") + "/1");
        chromium.await("the button", () -> chromium.find("#full-screen").isDisplayed());
        chromium.find("#full-screen").click();
        chromium.await("full screen", () -> isTrue("document.fullscreenElement !== null"));

        send(Keys.PAGE_DOWN);
        chromium.await("the last step", () -> isTrue("document.querySelector('#picture').dataset.step === '9'"));
        send(Keys.PAGE_DOWN);
        awaitItem("Two");

        assertThat(isTrue("frames[0].document.querySelector('.predict').open")).isFalse();
        send(Keys.END);
        chromium.await("the answer", () -> isTrue("frames[0].document.querySelector('.predict').open"));
        send(Keys.PAGE_DOWN);
        awaitItem("Three");
        send("[");
        awaitItem("Two");
        assertThat(isTrue("document.fullscreenElement !== null")).isTrue();

        chromium.script("document.exitFullscreen()");
        chromium.await("the item's own address", () -> isTrue("location.pathname.endsWith('/2')"));
    }

    private static void awaitItem(String caption) {
        chromium.await(
                caption,
                () -> isTrue("frames[0]?.document.readyState === 'complete' && frames[0].document.hasFocus()"
                        + " && frames[0].document.querySelector('#caption')?.textContent === '" + caption + "'"));
    }

    private static boolean isTrue(String expression) {
        return Boolean.TRUE.equals(chromium.script("return " + expression));
    }

    private static void send(CharSequence key) {
        new Actions(chromium.driver()).sendKeys(key).perform();
    }
}
