package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.interactions.Actions;

/** Practice and "what if" on a phone, with scripts and styles. */
class PracticeInBrowserTest extends InChromium {

    private final Client app = Running.shared();
    private final String route = app.submit(Inputs.ROUTE);
    private final String tower = app.submit(Inputs.TOWER);

    @BeforeEach
    void useAPhone() {
        chromium.phone();
    }

    @Test
    void anAnswerComesWithoutAReloadAndBackDoesNotRaiseTheScore() {
        chromium.open(app.url(route + "/practice?step=4"));
        chromium.script("window.sameDocument = true; Element.prototype.animate = new Proxy(Element.prototype.animate,"
                + " { apply: (...call) => (window.animated = true) && Reflect.apply(...call) })");
        guess("east", "move");
        assertThat(chromium.script("return window.sameDocument && window.animated"))
                .isEqualTo(true);
        assertThat(chromium.script("return document.activeElement.id")).isEqualTo("headline");
        assertThat(chromium.driver().getCurrentUrl()).endsWith("/answer?step=4&face=east&change=move#quiz");

        chromium.driver().navigate().back();
        await("#guess #aside");
        guess("west", "move");
        assertThat(chromium.find("#headline").getText()).contains("Right!");
        assertThat(chromium.find("#score b").getText()).isEqualTo("0 / 1");
    }

    @Test
    void theSecondTapOfADoubleTapPressesNothingInTheAnswer() {
        chromium.open(app.url(route + "/practice"));
        chromium.script("""
                new MutationObserver(() => {
                  const next = document.querySelector('#next');
                  const { x, y, width, height } = next.getBoundingClientRect();
                  window.tappable = () => next.contains(document.elementFromPoint(x + width / 2, y + height / 2));
                  window.atOnce ??= tappable();
                }).observe(document.querySelector('#quiz'), { childList: true });
                """);
        guess("east", "move");

        assertThat(chromium.script("return atOnce")).isEqualTo(false);
        chromium.await("the button", () -> (Boolean) chromium.script("return tappable()"));
    }

    @Test
    void theKeyboardAloneAnswersAndGoesOn() {
        chromium.open(app.url(tower + "/practice?step=2"));
        chromium.script("document.getElementById('headline').focus()");
        press(Keys.TAB, Keys.ARROW_RIGHT, Keys.TAB, Keys.ARROW_LEFT, Keys.ENTER);
        await("#verdicts");
        assertThat(chromium.find("#score b").getText()).isEqualTo("1 / 1");
        press(Keys.TAB, Keys.ENTER);
        await("#guess");
        assertThat(chromium.find("#headline").getText()).contains("Die 4");
    }

    @Test
    void thePictureAndLargeChoicesShareOneScreen() {
        for (String page :
                new String[] {route + "/practice?lang=en", route + "/practice?lang=ko", tower + "/practice"}) {
            chromium.open(app.url(page));
            assertInFullView("#headline, .picture svg.pic, .choice input, #check-guess");
            assertThat(chromium.script("return [...document.querySelectorAll('.choice input')]"
                            + ".every(input => input.offsetWidth >= 44 && input.offsetHeight >= 44)"))
                    .isEqualTo(true);
        }
    }

    @Test
    void afterEachArrowThePictureAndTheArrowsAreBothInView() {
        chromium.open(app.url(route));
        int step = 9;
        for (String arrow : new String[] {"south", "east", "north", "west"}) {
            chromium.find("#what-if ." + arrow).click();
            await("#picture:target[data-step='" + ++step + "']");
            assertInFullView("#picture svg.pic, #sentence, #what-if .arrows button");
        }
        chromium.find("#what-if .put-away").click();
        assertThat(chromium.script("return getComputedStyle(document.querySelector('.one-more')).position"))
                .isEqualTo("static");
    }

    @Test
    void theArrowsLieAsOnACompass() {
        chromium.open(app.url(route));
        Point north = chromium.find("#what-if .north").getLocation();
        Point south = chromium.find("#what-if .south").getLocation();
        Point west = chromium.find("#what-if .west").getLocation();
        Point east = chromium.find("#what-if .east").getLocation();
        assertThat(north.x).isEqualTo(south.x).isStrictlyBetween(west.x, east.x);
        assertThat(west.y).isEqualTo(east.y).isStrictlyBetween(north.y, south.y);
    }

    @Test
    void aHalfTypedDieOutlastsThePlayerAndGoesOnTheStartOnShow() {
        chromium.open(app.url(tower));
        chromium.find("#what-if-with").sendKeys("231");
        chromium.find("#starts a").click();
        await("#what-if-die[action*='start=A']");
        chromium.find("#what-if-with").sendKeys("654", Keys.ENTER);
        await("#picture:target");
        assertThat(chromium.driver().getCurrentUrl()).endsWith("?start=A&step=6#picture");
        assertInFullView("#picture svg.pic, #what-if-with, #what-if-any-die button");
    }

    private static void guess(String face, String change) {
        chromium.find("[name=face][value=" + face + "]").click();
        chromium.find("[name=change][value=" + change + "]").click();
        chromium.find("#check-guess").click();
        await("#verdicts");
    }

    private static void press(Keys... keys) {
        new Actions(chromium.driver()).sendKeys(keys).perform();
    }

    private static void await(String selector) {
        chromium.await(selector, () -> (Boolean) chromium.script(
                "return document.readyState === 'complete' && !!document.querySelector(arguments[0])", selector));
    }

    /** Each is on the screen from its top to its bottom, and nothing lies over it. */
    private static void assertInFullView(String selector) {
        Object hidden = chromium.script("""
                return [...document.querySelectorAll(arguments[0])].filter((element) => {
                  const box = element.getBoundingClientRect();
                  return [box.top + 2, box.bottom - 2]
                    .some((y) => !element.contains(document.elementFromPoint(box.x + box.width / 2, y)));
                }).map((element) => element.cloneNode().outerHTML);
                """, selector);
        assertThat(hidden).isEqualTo(List.of());
    }
}
