package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dicelab.cli.Running;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The folding net and the copy buttons, in Chromium. */
class LessonInBrowserTest extends InChromium {

    /** For each face, where its centre is in space and where its printed side points. Z is toward the reader. */
    private static final String MEASURE = """
            const faces = {};
            for (const face of document.querySelectorAll(".leaf")) {
              let matrix = new DOMMatrix();
              for (let leaf = face; leaf.matches(".leaf"); leaf = leaf.parentElement) {
                const style = getComputedStyle(leaf);
                const [x, y] = style.transformOrigin.split(" ").map(parseFloat);
                matrix = new DOMMatrix().translate(parseFloat(style.left) + x, parseFloat(style.top) + y)
                  .multiply(new DOMMatrix(style.transform)).translate(-x, -y).multiply(matrix);
              }
              const half = parseFloat(getComputedStyle(face).width) / 2;
              const centre = matrix.transformPoint({ x: half, y: half, z: 0 });
              const out = matrix.transformPoint({ x: 0, y: 0, z: half, w: 0 });
              faces[face.dataset.face] = [centre.x, -centre.y, centre.z, out.x, -out.y, out.z];
            }
            return faces;
            """;

    private final Client app = Running.shared();

    @BeforeEach
    void keepStill() {
        chromium.reducedMotion(true);
    }

    @AfterEach
    void allowScriptsAgain() {
        allowScripts(true);
    }

    /** The faces are given as top, south, east, bottom, north, west. */
    @ParameterizedTest
    @CsvSource({"stacking, A C D F E B", "rolling, 1 5 3 6 2 4"})
    void withoutScriptsTheNetFoldsIntoTheDieAndNotItsMirrorImage(String puzzle, String names) {
        allowScripts(false);
        chromium.open(app.url("/" + puzzle + "/lesson"));
        assertThat(chromium.find(".folder [type=range]").isDisplayed()).isFalse();
        assertThat(faces().values()).allSatisfy(face -> {
            assertThat(face[2]).isZero();
            assertThat(face[5]).isPositive();
        });

        chromium.find("[name=fold][value='2']").click();

        Map<String, double[]> byName = faces();
        List<double[]> faces =
                List.of(names.split(" ")).stream().map(byName::get).toList();
        for (int i = 0; i < 6; i++) {
            for (int axis = 0; axis < 3; axis++) {
                assertThat(faces.get(i)[axis] - faces.get(i)[axis + 3])
                        .as("half an edge behind every face's print lies one and the same centre")
                        .isCloseTo(faces.get(0)[axis] - faces.get(0)[axis + 3], within(0.1));
                assertThat(faces.get(i)[axis + 3])
                        .as("opposite faces point opposite ways")
                        .isCloseTo(-faces.get((i + 3) % 6)[axis + 3], within(0.1));
            }
            assertThat(faces.get(i)[5] > 0)
                    .as("top, south and east are in view")
                    .isEqualTo(i < 3);
        }
        assertThat(volume(faces.get(0), faces.get(1), faces.get(2)))
                .as("up, south and east are right-handed, as on any table")
                .isPositive();

        chromium.find("[name=fold][value='3']").click();
        assertThat(facingTheReader())
                .containsExactlyInAnyOrder(names.substring(6).split(" "));
    }

    @ParameterizedTest
    @CsvSource({"stacking, AF BD CE", "rolling, 16 25 34"})
    void choosingAFaceLeavesItAndItsOpposite(String puzzle, String pairs) {
        chromium.open(app.url("/" + puzzle + "/lesson"));

        for (String pair : pairs.split(" ")) {
            chromium.find(".folder fieldset + fieldset label:nth-child(" + (2 + pairs.indexOf(pair) / 3) + ")")
                    .click();
            assertThat(chromium.script("""
                    return [...document.querySelectorAll(".leaf")]
                      .filter(leaf => getComputedStyle(leaf, "::before").content !== '""')
                      .map(leaf => leaf.dataset.face).sort().join("");
                    """)).isEqualTo(pair);
        }
    }

    @Test
    void theSliderFoldsByDegreesAndKeepsInStepWithTheButtons() {
        chromium.open(app.url("/stacking/lesson"));

        chromium.find("[type=range]").sendKeys(Keys.ARROW_RIGHT);
        assertThat(faces().get("E")[2]).isBetween(-40.0, -0.1);
        assertThat(chromium.script("return document.querySelector('.folder').elements.fold.value"))
                .isEqualTo("");

        chromium.find("[type=range]").sendKeys(Keys.END);
        assertThat(chromium.find("[name=fold][value='3']").isSelected()).isTrue();

        chromium.find("[name=fold][value='2']").click();
        assertThat(chromium.find("[type=range]").getDomProperty("value")).isEqualTo("2");
        assertThat(facingTheReader()).containsExactlyInAnyOrder("A", "C", "D");
    }

    @Test
    void aSolutionIsCopiedWholeEvenOnPlainHttp() {
        chromium.phone().open(app.url("/rolling/lesson"));
        chromium.script("""
                Object.defineProperty(navigator, "clipboard", { value: undefined });
                document.body.append(Object.assign(document.createElement("textarea"), { id: "editor" }));
                """);

        chromium.find("#python summary").click();
        chromium.find("#python button").click();
        chromium.await(
                "the copy", () -> chromium.find("#python button").getText().equals("Copied"));
        chromium.find("#editor").sendKeys(Keys.chord(Keys.CONTROL, "v"));

        assertThat(chromium.find("#editor").getDomProperty("value"))
                .isEqualTo(chromium.find("#python pre").getDomProperty("textContent"));
    }

    private static void allowScripts(boolean allowed) {
        chromium.driver().executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
    }

    private static Map<String, double[]> faces() {
        Map<String, double[]> faces = new HashMap<>();
        ((Map<?, ?>) chromium.script(MEASURE))
                .forEach((name, numbers) -> faces.put(
                        (String) name,
                        ((List<?>) numbers)
                                .stream()
                                        .mapToDouble(number -> ((Number) number).doubleValue())
                                        .toArray()));
        assertThat(faces).hasSize(6);
        return faces;
    }

    private static List<String> facingTheReader() {
        return faces().entrySet().stream()
                .filter(face -> face.getValue()[5] > 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The triple product of the ways that three faces point. */
    private static double volume(double[] a, double[] b, double[] c) {
        return a[3] * (b[4] * c[5] - b[5] * c[4])
                - a[4] * (b[3] * c[5] - b[5] * c[3])
                + a[5] * (b[3] * c[4] - b[4] * c[3]);
    }
}
