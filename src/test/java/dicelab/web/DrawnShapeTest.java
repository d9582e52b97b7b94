package dicelab.web;

import static dicelab.web.Client.text;
import static dicelab.web.LessonTest.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;

/** Drawing a shape, changing it, printing it and the quiz, in a browser without JavaScript. */
class DrawnShapeTest {
    private static final String CROSS = "g1r0c1 g1r1c0 g1r1c1 g1r1c2 g1r1c3 g1r2c1";

    private final Client app = Running.shared();

    @Test
    void oneShapeBecomesThreeGridsWhichFollowAChangeToIt() throws IOException {
        HtmlPage result = draw(app.open("/nets"), CROSS);

        assertThat(text(result, "#answer")).isEqualTo("yes yes yes");
        assertThat(text(result, "#insert")).contains("Grid 2, the first turned", "Grid 3, the first mirrored");

        HtmlPage again = click(result, "#redraw");
        assertThat(ticked(again)).isEqualTo(CROSS);
        assertThat(text(draw(again, "g1r2c1 g1r0c3"), "#answer")).isEqualTo("no no no");
    }

    @Test
    void aRefusedDrawingComesBackWithItsGridNamed() throws IOException {
        String apart = "g3r0c0 g3r0c1 g3r0c2 g3r1c3 g3r1c4 g3r1c5";
        HtmlPage refused = draw(app.open("/nets"), CROSS + " " + apart);

        assertThat(refused.getWebResponse().getStatusCode()).isEqualTo(422);
        assertThat(text(refused, "#problem")).contains("The squares of grid 3 lie apart");
        assertThat(refused.querySelectorAll("details[open] .sketch")).hasSize(2);

        HtmlPage korean = click(refused, "#other-language");
        assertThat(text(korean, "#problem")).contains("3번 격자");
        assertThat(ticked(korean)).isEqualTo(CROSS + " " + apart);
        assertThat(text(draw(korean, "g3r1c5 g3r1c2"), "#answer")).isEqualTo("yes yes yes");
    }

    @Test
    void evenEveryBoxComesBack() {
        List<String> fields = new ArrayList<>(List.of("editor", "on"));
        for (int i = 0; i < 108; i++) {
            fields.addAll(List.of("g" + (1 + i / 36) + "r" + i / 6 % 6 + "c" + i % 6, "<b>"));
        }

        HttpResponse<String> reply = app.post("/nets", fields.toArray(String[]::new));

        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body().split("checked=\"checked\"", -1)).hasSize(109);
    }

    @Test
    void squaresAreNumberedAsReadAndAMovedOneKeepsItsNumber() throws IOException {
        HtmlPage result = draw(app.open("/folding"), CROSS);
        assertThat(text(result, "#answer")).isEqualTo("6");

        HtmlPage five = draw(click(result, "#redraw"), "g1r1c0");
        assertThat(text(five, "#problem")).contains("needs 6 squares, but has only 5", "Tap 1 more");

        HtmlPage moved = draw(five, "g1r1c4");
        assertThat(moved.querySelector("#given").getTextContent()).startsWith("0 1 0 0 0 0\n0 3 4 5 2 0\n0 6 0");
    }

    @Test
    void onlyANetPrintsAndItsOppositeFacesAddUpToSeven() throws IOException {
        HtmlPage sheets = click(draw(app.open("/nets"), CROSS), "#paper-die");
        List<String> faces = texts(sheets, ".cut-out .value");

        assertThat(faces).as("one sheet for three images of one net").hasSize(6);
        for (String tint : List.of(".t1", ".t2", ".t3")) {
            assertThat(texts(sheets, tint + " .value").stream()
                            .mapToInt(Integer::parseInt)
                            .sum())
                    .isEqualTo(7);
        }

        HtmlPage line = draw(app.open("/folding"), "g1r0c0 g1r0c1 g1r0c2 g1r0c3 g1r0c4 g1r0c5");
        assertThat(line.querySelectorAll("#paper-die")).isEmpty();
        assertThat(app.get(line.getUrl().getPath() + "/print").statusCode()).isEqualTo(404);
    }

    @Test
    void theQuizMarksEachShapeAsItsOwnResultDoes() throws IOException {
        HtmlPage lesson = app.open("/nets/lesson");
        List<String> verdicts = new ArrayList<>();
        for (DomNode card : lesson.querySelectorAll("#quiz fieldset")) {
            String input = card.<DomElement>querySelector("button").getAttribute("value");
            boolean folds = card.<DomElement>querySelector(".right").getId().endsWith("yes");
            String output = Inputs.output(Inputs.read(UnderTest.puzzle("nets"), input));
            assertThat(output).isEqualTo((folds ? "yes\n" : "no\n").repeat(3));
            verdicts.add(output);
        }

        assertThat(verdicts)
                .hasSize(35)
                .filteredOn(output -> output.startsWith("yes"))
                .hasSize(11);
        assertThat(text(lesson, "#failing")).contains("12 of the 24");
        assertThat(text(lesson, "#turns")).contains("64, out of the 216");
        assertThat(click(app.open("/folding/lesson"), "#quiz fieldset button").querySelectorAll("#insert .leaf"))
                .hasSize(6);
    }

    /** Taps these boxes, and sends the form. */
    private static HtmlPage draw(HtmlPage page, String boxes) throws IOException {
        for (String name : boxes.split(" ", -1)) {
            click(page, "[name=" + name + "]");
        }
        return click(page, "#editor .primary");
    }

    private static HtmlPage click(HtmlPage page, String selector) throws IOException {
        return page.<DomElement>querySelector(selector).click(false, false, false, true, true, true, false);
    }

    private static String ticked(HtmlPage page) {
        return String.join(
                " ",
                page.querySelectorAll(".sketch [checked]").stream()
                        .map(box -> ((DomElement) box).getAttribute("name"))
                        .toList());
    }
}
