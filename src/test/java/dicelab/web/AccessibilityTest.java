package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.HardInputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of page, light on an English laptop and dark on a Korean phone. */
class AccessibilityTest extends InChromium {
    private static final Client APP = Running.shared();

    /** Every page must fit a phone. Axe is slow, so it reads only the lessons and the pages that bring new markup. */
    static List<Arguments> pages() {
        Set<String> seen = new HashSet<>();
        List<Arguments> pages = new ArrayList<>();
        for (String path : Pages.all(APP)) {
            boolean hasNewMarkup = seen.addAll(Markup.kinds(APP.get(path).body()));
            pages.add(Arguments.of(path, hasNewMarkup || path.endsWith("/lesson")));
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPageMeetsWcagAndFitsAPhone(String path, boolean withAxe) {
        chromium.open(APP.url(Pages.withLanguage(path, "en")));
        unfold();
        if (withAxe) {
            assertMeetsWcag();
        }
        assertFitsAPhone();

        chromium.dark(true).open(APP.url(Pages.withLanguage(path, "ko")));
        assertFitsAPhone();
        if (withAxe) {
            assertMeetsWcag();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRefusalAndAnErrorPageMeetWcag(boolean dark) {
        chromium.dark(dark).open(APP.url("/" + UnderTest.ids().get(0) + "?input=2+1+2+3+x"));
        chromium.find("#input-form button").click();
        chromium.await("the refusal", () -> chromium.find("#problem").isDisplayed());
        assertMeetsWcag();

        chromium.open(APP.url("/nothing"));
        assertMeetsWcag();

        // The browser logs these two statuses as errors.
        assertThat(chromium.consoleErrors()).hasSize(2);
        chromium.reset();
    }

    @Test
    void axeNoticesAFault() {
        chromium.open(APP.url("/"));
        chromium.script("document.querySelector('main').append(document.createElement('button'))");

        assertThat(Axe.violations(chromium)).anyMatch(each -> each.toString().startsWith("button-name"));
    }

    @Test
    void theAnswerThePictureAndTheControlsFitALaptop() {
        List<Input> inputs = new ArrayList<>();
        for (Puzzle puzzle : UnderTest.PUZZLES.all()) {
            inputs.add(UnderTest.example(puzzle));
            inputs.addAll(HardInputs.toFit(puzzle));
        }
        for (Input input : inputs) {
            for (String view : List.of("&lang=en", "&lang=ko", "&view=present&lang=en")) {
                String rest = Pages.step(input, 3) + view;
                chromium.open(APP.url(APP.submit(input) + rest));

                assertThat(
                                (Long)
                                        chromium.script(
                                                "return Math.floor(document.querySelector('.controls').getBoundingClientRect().bottom)"))
                        .as(input.puzzleId() + " of " + input.steps() + rest)
                        .isLessThanOrEqualTo(768);
            }
        }
    }

    private static void assertFitsAPhone() {
        assertThat((Long) chromium.phone().script("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(360);
    }

    private static void unfold() {
        chromium.script("document.querySelectorAll('details:not(.big-qr)').forEach((each) => (each.open = true))");
    }

    private static void assertMeetsWcag() {
        unfold();
        assertThat(Axe.violations(chromium)).isEmpty();
    }
}
