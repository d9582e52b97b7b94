package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The player and Practice, when a reply never comes. */
class HungRequestTest extends AtThePlayer {

    @Test
    void thePlayerShowsThatItWaitsAndAsksAgainByItself() {
        open(route + "?step=1");
        hang(1);
        new Actions(chromium.driver()).sendKeys(Keys.ARROW_RIGHT).perform();
        awaitSign("Loading…");

        chromium.script("timeOut()");

        awaitStep(2);
        awaitSign("");
    }

    @Test
    void aStepThatHangsTwiceCanBeTriedAgain() {
        open(route + "?step=1");
        hang(2);
        chromium.find("#next").click();

        giveUpAndTryAgain();

        awaitStep(2);
    }

    @Test
    void aGuessThatHangsTwiceCanBeTriedAgainAndCountsOnce() {
        chromium.open(app.url(route + "/practice"));
        hang(2);
        chromium.find("[name=face][value=east]").click();
        chromium.find("[name=change][value=move]").click();
        chromium.find("#check-guess").click();

        giveUpAndTryAgain();

        chromium.await("the score", () -> chromium.find("#score b").getText().equals("1 / 1"));
    }

    /** The next requests get no reply. Timers of seconds wait for {@code timeOut()}, so that the test need not. */
    private static void hang(int requests) {
        chromium.script("""
                let left = arguments[0];
                const [fetchNow, setTimer, long] = [fetch, setTimeout, []];
                window.fetch = (url, options) => left-- > 0
                    ? new Promise((_, reject) => options.signal.addEventListener('abort', reject))
                    : fetchNow(url, options);
                window.setTimeout = (run, millis, ...rest) => millis > 2000 ? -long.push(run) : setTimer(run, millis, ...rest);
                window.timeOut = () => long.shift()();
                """, requests);
    }

    private static void giveUpAndTryAgain() {
        awaitSign("Loading…");
        chromium.script("timeOut()");
        chromium.script("timeOut()");
        chromium.await("the failure", () -> chromium.find("#sign").getText().contains("could not be loaded"));
        assertThat(chromium.find("#sign button").getText()).isEqualTo("Try again");
        chromium.find("#sign button").click();
    }

    private static void awaitSign(String words) {
        chromium.await(
                "the sign " + words, () -> chromium.find("#sign").getText().equals(words));
    }
}
