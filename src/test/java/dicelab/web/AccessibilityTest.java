package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.results.Results;
import com.deque.html.axecore.selenium.AxeBuilder;
import dicelab.HardInputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of page, light on an English laptop and dark on a Korean phone. */
class AccessibilityTest extends InChromium {
    private static final Client APP = Running.shared();
    private static final List<String> WCAG_22_AA = List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa");

    static List<String> pages() {
        return Pages.all(APP);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPageMeetsWcag(String path) {
        chromium.open(APP.url(Pages.withLanguage(path, "en")));
        assertMeetsWcag();
        assertFitsAPhone();

        chromium.dark(true).open(APP.url(Pages.withLanguage(path, "ko")));
        assertFitsAPhone();
        assertMeetsWcag();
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

    /** What is folded away is unfolded first. */
    private static void assertMeetsWcag() {
        chromium.script("document.querySelectorAll('details:not(.big-qr)').forEach((each) => (each.open = true))");
        Results results = new AxeBuilder().withTags(WCAG_22_AA).setLegacyMode().analyze(chromium.driver());

        assertThat(results.getPasses()).isNotEmpty();
        assertThat(results.getViolations().stream()
                        .flatMap(rule -> rule.getNodes().stream()
                                .map(node -> rule.getId() + " " + node.getTarget() + " " + node.getFailureSummary())))
                .isEmpty();
    }
}
