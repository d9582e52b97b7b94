package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import com.sun.net.httpserver.HttpServer;
import dicelab.Inputs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;

/** The player in a real browser. */
class PlayerTest extends AtThePlayer {

    @Test
    void backAndForwardRetraceTheSteps() {
        open(route + "?step=2");
        chromium.find("#next").click();
        awaitStep(3);
        chromium.find("tbody tr:nth-child(8) a").click();
        awaitStep(7);

        chromium.driver().navigate().back();
        awaitStep(3);
        chromium.driver().navigate().back();
        awaitStep(2);
        chromium.driver().navigate().forward();
        awaitStep(3);
        assertThat(chromium.find("#present").getDomAttribute("href")).contains("step=3");
    }

    @Test
    void theSentenceChangesInsideOneLiveRegion() {
        open(route + "?step=3");
        chromium.script("window.region = document.querySelector('#sentence[aria-live=polite]')");

        press(Keys.ARROW_RIGHT, 4);

        assertThat((String) chromium.script("return region.isConnected && region.textContent"))
                .contains("blocked");
    }

    @Test
    void anEarlierStepThatArrivesLateIsNeverShown() {
        open(route);
        chromium.script("""
                const fetchNow = fetch;
                window.held = [];
                window.fetch = (url) => /step=[12]$/.test(url)
                    ? fetchNow(url).then((reply) => reply.text()).then((html) =>
                        new Promise((release) => held.push(() => release({ ok: true, text: () => html }))))
                    : fetchNow(url);
                """);
        new Actions(chromium.driver())
                .sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
                .perform();
        awaitStep(3);
        chromium.await(
                "two held replies", () -> chromium.script("return held.length").equals(2L));

        chromium.driver().executeAsyncScript("held.forEach((release) => release()); setTimeout(arguments[0])");

        assertThat(state()).isEqualTo("3 3 3 3");
    }

    @Test
    void aStepThatCannotBeFetchedSaysSoAndCanBeTriedAgain() {
        open(route + "?step=1");
        chromium.script("window.fetchNow = fetch; window.fetch = () => Promise.reject(new Error('offline'))");
        new Actions(chromium.driver()).sendKeys(Keys.ARROW_RIGHT).perform();
        chromium.await("a message", () -> chromium.find("#sign").getText().contains("could not be loaded"));
        assertThat(state()).isEqualTo("1 1 1 1");

        chromium.script("window.fetch = fetchNow");
        press(Keys.ARROW_RIGHT, 2);
    }

    @Test
    void aDragAsksForFewOfTheStepsThatItPasses() {
        open(app.submit(Inputs.randomTower(3, 1_000)));
        chromium.script("""
                const scrubber = document.querySelector('#scrubber');
                for (let step = 1; step <= 500; step++) {
                  scrubber.value = step;
                  scrubber.dispatchEvent(new Event('input'));
                }
                """);
        awaitStep(500);

        assertThat(requestedSteps("step=")).hasSizeLessThan(3);
    }

    @Test
    void aStepFetchesAFragmentAndLeavesThePageAsTheServerWouldHaveSentIt() {
        String parts = "return [...document.querySelectorAll('[data-live]')].map(part => part.outerHTML)";
        String tall = app.submit(Inputs.randomTower(1, 45));
        for (String query : List.of("?step=3", "?start=D&step=20&lang=ko", "?step=3&view=present")) {
            open(tall + query);
            int next = query.contains("20") ? 21 : 4;
            chromium.find("#next").click();
            chromium.await(
                    "the next step", () -> chromium.driver().getCurrentUrl().contains("step=" + next));
            Object stepped = chromium.script(parts);
            assertThat(requestedSteps("step=" + next)).last(STRING).contains("/fragment?");

            chromium.driver().navigate().refresh();
            assertThat(stepped).isEqualTo(chromium.script(parts));
        }
    }

    @Test
    void aLanguageChosenInAnotherTabChangesTheWholePageOrNoneOfIt() {
        open(route);
        chromium.driver().executeAsyncScript("fetch('/?lang=ko').then(() => arguments[0]())");

        new Actions(chromium.driver()).sendKeys(Keys.ARROW_RIGHT).perform();

        chromium.await("Korean", () -> chromium.driver().getPageSource().contains("<html lang=\"ko\""));
        awaitStep(1);
    }

    @Test
    void playingRunsToTheEndAsOneEntryInTheHistory() {
        open(route + "?step=6");
        new Select(chromium.find("#speed")).selectByValue("4");
        chromium.find("#sentence").click();

        press(Keys.SPACE, 9);
        chromium.await("a pause", () -> "false".equals(chromium.find("#play").getDomAttribute("aria-pressed")));

        chromium.driver().navigate().back();
        awaitStep(6);
    }

    @Test
    void theScrubberAndTheNumberJumpAnywhereAndKeepTheStart() {
        open(app.submit(Inputs.randomTower(3, 1_000)) + "?start=C");
        chromium.find("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "777", Keys.ENTER);
        awaitStep(777);
        press(Keys.ARROW_RIGHT, 778);

        chromium.find("#scrubber").click();
        chromium.await("the middle", () -> state().matches("((49|50)[0-9] ?){4}"));
        assertThat(chromium.driver().getCurrentUrl()).contains("start=C");
    }

    @Test
    void theDieTipsAndEndsAsTheServerDrewIt() {
        open(route + "?step=1");
        String drawn = cube();
        open(route);
        watchForMotion();

        press(Keys.ARROW_RIGHT, 1);

        chromium.await(
                "rest",
                () -> chromium.script("return document.getAnimations().length").equals(0L));
        chromium.await("the drawn cube", () -> cube().equals(drawn));
        assertThat((List<?>) chromium.script("return moved"))
                .map(String::valueOf)
                .contains("cube", "token");
    }

    @Test
    void aDieSettlesUnlessMotionIsReduced() {
        open(app.submit(Inputs.TOWER));
        watchForMotion();
        chromium.reducedMotion(true);
        press(Keys.ARROW_RIGHT, 1);
        assertThat((List<?>) chromium.script("return moved")).isEmpty();

        chromium.reducedMotion(false);
        press(Keys.ARROW_RIGHT, 2);
        assertThat((List<?>) chromium.script("return moved"))
                .map(String::valueOf)
                .contains("settles");
    }

    @Test
    void theSnippetPlaysOnAnotherSitesPageAndLeavesItsHistoryAlone() throws IOException {
        open(route);
        byte[] page = ("<!DOCTYPE html><link rel=icon href=data:,>"
                        + chromium.find("#snippet").getDomProperty("value"))
                .getBytes(StandardCharsets.UTF_8);
        HttpServer course = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        course.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        course.start();
        try {
            chromium.open("http://127.0.0.1:" + course.getAddress().getPort() + "/");
            chromium.driver().switchTo().frame(0);
            chromium.await("the player", () -> chromium.find("#play").isDisplayed());
            Object entries = chromium.script("return history.length");
            chromium.find("#next").click();

            chromium.await("step 1", () -> chromium.find("#sentence").getText().startsWith("Rolled west"));
            chromium.find("#scrubber").click();
            chromium.await(
                    "a later step",
                    () -> chromium.find("#step").getDomProperty("value").matches("[45]"));
            assertThat(chromium.script("return history.length")).isEqualTo(entries);
            assertThat(chromium.script("return document.documentElement.scrollHeight <= innerHeight"))
                    .isEqualTo(true);
        } finally {
            course.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource({"embed, 360, 600", "embed, 560, 600", "present, 360, 640", "present, 740, 360", "present, 1024, 768"})
    void aViewShowsThePictureTheSentenceAndTheControlsAtOnce(String view, int width, int height) {
        chromium.screen(width, height);
        for (String result : List.of(route, app.submit(Inputs.TOWER))) {
            open(result + "?step=3&view=" + view);

            assertThat(chromium.script("""
                    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
                    const { scrollWidth, scrollHeight } = document.documentElement;
                    return [scrollWidth <= innerWidth && scrollHeight <= innerHeight,
                        box('.figure').bottom <= box('#sentence').top + 1, box('.figure').height > innerHeight / 3];
                    """)).isEqualTo(List.of(true, true, true));
        }
    }

    private static void watchForMotion() {
        chromium.script("""
                window.moved = [];
                const animate = Element.prototype.animate;
                Element.prototype.animate = function (...how) {
                  moved.push(this.getAttribute('class'));
                  return animate.apply(this, how);
                };
                """);
    }

    private static String cube() {
        return (String) chromium.script("return document.querySelector('.board .cube').innerHTML");
    }

    /** Without the step's QR code, a lazy image that a browser fetches when it sees fit. */
    private static List<String> requestedSteps(String field) {
        return chromium.requestedUrls().stream()
                .filter(url -> url.contains(field) && !url.contains("/qr.svg"))
                .toList();
    }
}
