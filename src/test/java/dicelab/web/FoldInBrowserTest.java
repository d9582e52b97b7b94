package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.paper.PaperPuzzle;
import dicelab.paper.Sheet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Shapes that fold beside a result, the grid to draw them on, and the quiz, in Chromium. */
class FoldInBrowserTest extends InChromium {

    /** For each shape, what lies at each place on the screen: "A+A" where two squares do, "bare" for a frame. */
    private static final String PLACES = """
            return [...document.querySelectorAll(".folding")].map((shape) => {
              const places = [];
              for (const face of shape.querySelectorAll(".leaf, .bare")) {
                const box = face.getBoundingClientRect();
                const near = places.find((place) => ["left", "top", "right", "bottom"].every((edge) => Math.abs(place.box[edge] - box[edge]) < 1));
                (near ?? places[places.push({ box, names: [] }) - 1]).names.push(face.dataset.face ?? "bare");
              }
              return places.map((place) => place.names.join("+")).sort().join(" ");
            });
            """;

    private final Client app = Running.shared();

    @BeforeEach
    void keepStill() {
        chromium.reducedMotion(true);
    }

    @Test
    void aClickerFoldsEachShapeOnTheProjectorAndTakesNoStep() {
        chromium.open(app.url(nets("###/..###", "#..#/####", "######") + "?view=present"));
        chromium.find("#insert summary").click();

        for (int press = 0; press < 8; press++) {
            new Actions(chromium.driver()).sendKeys(Keys.PAGE_DOWN).perform();
        }

        assertThat(chromium.script(PLACES))
                .isEqualTo(List.of("A A′ B B′ C C′", "A+A B B′ C C′ bare", "A+A A′ B+B B′ bare bare"));
        new Actions(chromium.driver()).sendKeys(Keys.ESCAPE).perform();
        assertThat(chromium.find("#insert .folding").isDisplayed()).isFalse();
        assertThat(chromium.find("#picture").getDomAttribute("data-step")).isEqualTo("0");
    }

    @Test
    void squaresAreNumberedAsTappedEvenAfterBackAndTheSliderKeepsItsKeys() {
        chromium.phone().open(app.url("/folding"));
        for (String box : "r1c1 r1c0 r5c5 r1c2 r5c5 r1c3 r0c0 r2c0".split(" ")) {
            chromium.find("[name=g1" + box + "]").click();
        }
        fold();
        String first = chromium.driver().getCurrentUrl();
        assertThat(chromium.find("#given").getDomProperty("textContent")).startsWith("5 0 0 0 0 0\n2 1 4 3 0 0\n6 0");

        chromium.find("#insert [type=range]").sendKeys(Keys.END);
        assertThat(chromium.find("[name=fold][value='3']").isSelected()).isTrue();
        assertThat(chromium.driver().getCurrentUrl()).isEqualTo(first);

        chromium.driver().navigate().back();
        chromium.driver().navigate().refresh();
        fold();
        assertThat(chromium.driver().getCurrentUrl()).isEqualTo(first);
    }

    @Test
    void aCardOfTheQuizKeepsItsAnswerBackUntilOneIsChosen() {
        chromium.open(app.url("/nets/lesson"));
        assertThat(chromium.find("#quiz fieldset").getText()).doesNotContain("A", "Right", "Wrong");

        chromium.find("#quiz .wrong + label").click();

        assertThat(chromium.find("#quiz fieldset").getText())
                .contains("A", "Wrong")
                .doesNotContain("Right");
    }

    private static void fold() {
        chromium.find("#editor .primary").click();
        chromium.await("the result", () -> chromium.driver().getCurrentUrl().endsWith("#insert"));
    }

    private String nets(String... pictures) {
        PaperPuzzle puzzle = (PaperPuzzle) UnderTest.puzzle("nets");
        return app.submit(puzzle.input(Stream.of(pictures).map(Sheet::of).toList()));
    }
}
