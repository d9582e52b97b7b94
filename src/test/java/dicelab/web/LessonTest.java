package dicelab.web;

import static dicelab.web.Client.text;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.drawing.Drawn;
import dicelab.drawing.Figure;
import dicelab.drawing.FoldedNet;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The lessons, in a browser without JavaScript. */
class LessonTest {
    private final Client app = Running.shared();

    static Stream<Arguments> lessons() {
        return UnderTest.idsOffering(Feature.LESSON).stream()
                .flatMap(id -> Stream.of(Arguments.of(id, "en"), Arguments.of(id, "ko")));
    }

    /** People link to these. */
    @ParameterizedTest
    @CsvSource({"stacking, fold six-cases six-five-four loop", "rolling, fold four-faces two-routes orientations names"
    })
    void theAnchorsStay(String puzzle, String anchors) {
        for (Language language : Language.values()) {
            assertThat(UnderTest.puzzle(puzzle).lesson(language).sections()).containsExactly(anchors.split(" "));
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyIdeaHasAnAnchorAPictureAndAQuestion(String puzzle, String language) {
        HtmlPage page = app.open("/" + puzzle + "/lesson?lang=" + language);

        List<String> ids = attributes(page, ".chapters > section", "id");
        List<String> ideas = UnderTest.puzzle(puzzle).lesson(Language.EN).sections();
        assertThat(ids)
                .isEqualTo(Stream.concat(ideas.stream(), Stream.of("solution")).toList());
        assertThat(attributes(page, ".contents a", "href"))
                .isEqualTo(ids.stream().map(id -> "#" + id).toList());
        for (String id : ids.subList(0, ids.size() - 1)) {
            assertThat(attributes(page, "#" + id + " [role=img]", "aria-label"))
                    .isNotEmpty()
                    .doesNotContain("");
            assertThat(text(page, "#" + id + " .predict .question")).endsWith("?");
        }
        assertThat(page.querySelectorAll("details[open], [style]")).isEmpty();
        assertThat(attributes(page, ".tabs [aria-current]", "href")).containsExactly("/" + puzzle + "/lesson");
        assertThat(texts(page, "main p, figcaption, summary, text")).noneMatch(words -> words.contains("{"));
        assertThat(page.getWebResponse().getContentAsString().getBytes(StandardCharsets.UTF_8).length)
                .isLessThan(150_000);
    }

    @Test
    void theSixTowersAddUp() {
        HtmlPage page = app.open("/stacking/lesson");

        assertThat(texts(page, "#six-cases text.sum")).containsExactly("27", "28", "28", "29, best", "28", "28");
        for (Drawn tower : exhibit(Inputs.STACKING, "towers").all("svg")) {
            int sum = tower.words("value").stream().mapToInt(Integer::parseInt).sum();
            assertThat(tower.first("sum").text()).startsWith(Integer.toString(sum));
        }
        assertThat(text(page, "#six-cases")).contains("not 7,776", "7,782 digits", "60,000 steps");
        assertThat(text(page, "#fold .predict")).contains("A–F, B–D, C–E", "[5, 3, 4, 1, 2, 0]");
    }

    @Test
    void threeDiceGiveSixFiveAndFourButOnlyOnceAsked() {
        HtmlPage page = app.open("/stacking/lesson");

        assertThat(page.querySelectorAll("#six-five-four > figure .covered")).hasSize(6);
        assertThat(page.querySelectorAll("#six-five-four > figure .chosen")).isEmpty();
        assertThat(texts(page, "#six-five-four details .chosen ~ .value")).containsExactly("6", "5", "4");
    }

    @Test
    void fourDiceAlwaysScoreSixADieAsTheLessonSays() {
        for (int seed = 0; seed < 500; seed++) {
            assertThat(Inputs.output(Inputs.read(Inputs.STACKING, Inputs.randomTower(seed, 4))))
                    .isEqualTo("24\n");
        }
        assertThat(Inputs.output(Inputs.read(Inputs.STACKING, Inputs.TOWER))).isEqualTo("29\n");
    }

    @Test
    void eachRollMovesARingOfFourFaces() {
        List<List<String>> rings = exhibit(Inputs.ROLLING, "rings").all("svg").stream()
                .map(ring -> ring.words("role"))
                .toList();

        assertThat(rings)
                .containsExactly(
                        List.of("top", "east", "bottom", "west"),
                        List.of("top", "west", "bottom", "east"),
                        List.of("top", "north", "bottom", "south"),
                        List.of("top", "south", "bottom", "north"));
    }

    @Test
    void twoRoutesMeetAndThenPart() {
        HtmlPage page = app.open("/rolling/lesson");

        assertThat(texts(page, "#two-routes .routes > figure .top .value"))
                .containsExactly("1", "5", "4", "?", "1", "2", "4", "?");
        assertThat(texts(page, "#two-routes details .top .value"))
                .containsExactly("1", "5", "4", "2", "1", "2", "4", "5");
    }

    @Test
    void theTwentyFourOrientationsDifferAndNoneIsAMirrorImage() {
        FoldedNet net = new FoldedNet(Drawn.of(Inputs.ROLLING.labelledNet(Language.EN)));
        List<Drawn> cubes = exhibit(Inputs.ROLLING, "all").all("cube");

        assertThat(cubes).hasSize(24).allSatisfy(net::assertFoldsInto);
        assertThat(cubes).extracting(Drawn::text).doesNotHaveDuplicates();
        assertThat(text(app.open("/rolling/lesson"), "#orientations .question"))
                .contains("1 on top, 3 to the south and 5 to the east");
        assertThat(cubes).extracting(cube -> cube.words("value")).doesNotContain(List.of("5", "3", "1"));
    }

    @ParameterizedTest
    @CsvSource({
        "stacking, six-cases, 0, Die 2 must have 4 at the bottom",
        "stacking, six-five-four, 0, so it gives 4",
        "rolling, four-faces, 0, Rolled east onto 3",
        "rolling, two-routes, 0, Rolled east onto 1",
        "rolling, two-routes, 1, Rolled east onto 5"
    })
    void examplesOpenInTheStepperAtTheStepInQuestion(String puzzle, String section, int button, String sentence)
            throws IOException {
        HtmlPage lesson = app.open("/" + puzzle + "/lesson");

        HtmlPage result = ((DomElement)
                        lesson.querySelectorAll("#" + section + " form button").get(button))
                .click();

        assertThat(text(result, ".sentence")).contains(sentence);
    }

    @Test
    void everyDeclaredLessonOpens() {
        for (Puzzle puzzle : UnderTest.offering(Feature.LESSON)) {
            assertThat(app.get("/" + puzzle.id() + "/lesson").statusCode()).isEqualTo(200);
        }
        assertThat(app.get("/tossing/lesson").statusCode()).isEqualTo(404);
    }

    private static Drawn exhibit(Puzzle puzzle, String name) {
        return Drawn.of((Figure) puzzle.lesson(Language.EN).exhibits().get(name));
    }

    static List<String> texts(DomNode within, String selector) {
        return within.querySelectorAll(selector).stream()
                .map(node -> node.getTextContent().strip())
                .toList();
    }

    private static List<String> attributes(HtmlPage page, String selector, String name) {
        return page.querySelectorAll(selector).stream()
                .map(node -> ((DomElement) node).getAttribute(name))
                .toList();
    }
}
