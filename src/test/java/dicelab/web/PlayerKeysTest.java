package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The keyboard and the clicker. */
class PlayerKeysTest extends AtThePlayer {

    @Test
    void keysAndAClickerStepWithoutReloadingOrScrolling() {
        open(route);
        chromium.script("window.sameDocument = true; scrollTo(0, 150)");

        press(Keys.ARROW_RIGHT, 1);
        press(Keys.PAGE_DOWN, 2);
        press(Keys.END, 9);
        press(Keys.ARROW_LEFT, 8);
        press(Keys.PAGE_UP, 7);
        press(Keys.HOME, 0);

        assertThat(chromium.script("return [window.sameDocument, scrollY]")).isEqualTo(List.of(true, 150L));
    }

    @Test
    void aHeldKeyShowsEachStepOnASlowNetworkAndIsOneEntryInTheHistory() {
        open(route + "?step=1");
        chromium.script("""
                const fetchNow = fetch;
                window.fetch = (url) => new Promise((go) => setTimeout(go, 60)).then(() => fetchNow(url));
                const picture = document.querySelector('#picture');
                window.seen = new Set();
                new MutationObserver(() => seen.add(picture.dataset.step)).observe(picture, { attributes: true });
                const press = (repeat) => dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', repeat }));
                press(false);
                window.holding = setInterval(press, 10, true);
                """);
        awaitStep(9);

        assertThat(chromium.script("clearInterval(holding); return [...seen].join('')"))
                .isEqualTo("23456789");
        chromium.driver().navigate().back();
        awaitStep(1);
    }

    @Test
    void aHeldSpaceBarStartsPlayingOnce() {
        open(route);

        assertThat(chromium.script("""
                [false, true].forEach((repeat) => dispatchEvent(new KeyboardEvent('keydown', { key: ' ', repeat })));
                return document.querySelector('#play').ariaPressed;
                """)).isEqualTo("true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[data-copy=link]", "#link", "#go-to button", "#speed", "tr[aria-current] a"})
    void theKeysStillWorkAfterAClickOn(String control) {
        open(route + "?step=5");
        new Actions(chromium.driver()).click(chromium.find(control)).perform();
        new Actions(chromium.driver()).sendKeys(Keys.ESCAPE).perform();

        press(Keys.ARROW_LEFT, 4);
        press(Keys.END, 9);
        new Actions(chromium.driver()).sendKeys(Keys.SPACE).perform();
        assertThat(chromium.find("#play").getDomAttribute("aria-pressed")).isEqualTo("true");
    }

    @Test
    void aControlThatIsReachedByTabKeepsItsKeys() {
        open(route + "?step=5");
        chromium.find("#scrubber").sendKeys(Keys.TAB);

        press(Keys.END, 5);

        assertThat(chromium.find("#speed").getDomProperty("value")).isEqualTo("4");
    }

    @Test
    void typingInABoxDoesNotStep() {
        open(route + "?step=5");
        chromium.find("#step").sendKeys(Keys.HOME, Keys.ARROW_LEFT, Keys.END);

        press(Keys.PAGE_DOWN, 6);
    }

    @Test
    void aNumberThatIsTypedDuringPlayIsKeptEvenFromAStepOnItsWay() {
        open(route);
        chromium.script("""
                const fetchNow = fetch;
                const gate = new Promise((open) => (window.release = open));
                window.fetch = (url) => gate.then(() => fetchNow(url));
                """);
        chromium.find("#play").click();
        chromium.find("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "7");
        chromium.script("release()");
        awaitStep(1);

        assertThat(isPlaying()).isFalse();
        press(Keys.ENTER, 7);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onTheProjectorSpacePlaysWhateverWasPressedBefore(boolean byKeyboard) {
        open(route + "?view=present");
        chromium.script("window.asked = 0; document.documentElement.requestFullscreen = () => asked++");
        for (String control : List.of("#full-screen", ".big-qr summary")) {
            if (byKeyboard) {
                chromium.find(control).sendKeys(Keys.ENTER);
            } else {
                chromium.find(control).click();
            }
        }
        chromium.find(".big-qr img").click();

        new Actions(chromium.driver()).sendKeys(Keys.SPACE).perform();

        assertThat(isPlaying()).isTrue();
        assertThat(chromium.script("return [asked, document.querySelector('.big-qr').open]"))
                .isEqualTo(List.of(1L, false));
    }

    @Test
    void spacePlaysAfterAChoiceInAMenu() {
        open(route + "?view=present");
        chromium.find("#choose-code summary").click();
        chromium.find("#choose-code a").click();
        chromium.await("the choice", () -> chromium.driver().getCurrentUrl().contains("code="));

        new Actions(chromium.driver()).sendKeys(Keys.SPACE).perform();

        assertThat(isPlaying()).isTrue();
        assertThat(chromium.find("#choose-code").getDomProperty("open")).isEqualTo("false");
    }

    @Test
    void theCodeStopsThePlayThatItWouldHide() {
        open(route + "?view=present");
        chromium.find("#play").click();
        assertThat(isPlaying()).isTrue();

        chromium.find(".big-qr summary").click();

        assertThat(isPlaying()).isFalse();
    }

    @Test
    void aClickerPutsTheCodeAwayBeforeItSteps() {
        open(route + "?view=present");
        chromium.find(".big-qr summary").click();

        new Actions(chromium.driver()).sendKeys(Keys.PAGE_DOWN).perform();
        assertThat(chromium.find(".big-qr img").isDisplayed()).isFalse();
        new Actions(chromium.driver()).sendKeys(Keys.PAGE_DOWN).perform();

        chromium.await("step 1", () -> chromium.driver().getCurrentUrl().endsWith("step=1"));
    }

    private static boolean isPlaying() {
        return "true".equals(chromium.find("#play").getDomAttribute("aria-pressed"));
    }
}
