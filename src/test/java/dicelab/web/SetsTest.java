package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Making, editing, presenting and printing a set, without JavaScript. */
class SetsTest {
    private static final String MARKUP = "<b>\"{0}\" & '한글'</b>";

    private final Client app = Running.shared();
    private final String route = app.submit(Inputs.ROUTE);
    private final String tower = app.submit(Inputs.TOWER);

    @Test
    void aSetPlaysEachItemAsItWasLinked() throws IOException {
        HtmlPage set = app.open(make(
                MARKUP,
                tower + "?step=2&start=b&code=python&mistake=never-four " + MARKUP,
                "/rolling/lesson#two-routes Vote first",
                "/stacking/mistakes/never-four"));
        assertThat(text(set, "h1")).isEqualTo(MARKUP);

        String thumbnail = set.<DomElement>querySelector("#items img").getAttribute("src");
        assertThat(app.get(thumbnail).body())
                .isNotEqualTo(
                        app.get(thumbnail.replace("mistake=never-four&", "")).body());

        HtmlPage first = click(set, "#present");
        assertThat(text(first, "#caption")).isEqualTo(MARKUP);
        assertThat(text(first, "#starts [aria-current]")).isEqualTo("B");
        assertThat(text(first, "#code")).contains("for start in range(6)");

        HtmlPage stepped = click(first, "#next");
        assertThat(stepped.getElementById("picture").getAttribute("data-step")).isEqualTo("3");
        assertThat(text(stepped, "#link")).contains("mistake=never-four");
        assertThat(text(stepped, "#link")).doesNotContain("set=");

        HtmlPage second = click(stepped, "#next-item");
        assertThat(text(second, "#whole-set")).isEqualTo("2 / 3");
        assertThat(text(second, "#slide")).contains("Will their tops be the same?");

        HtmlPage third = click(second, "#next-item");
        assertThat(text(third, "#slide")).contains("When the 6 is hidden");
        assertThat(third.getElementById("next-item").hasAttribute("href")).isFalse();
    }

    @Test
    void anItemWithNoCaptionHasTheSameNameOnTheTeachersPage() throws IOException {
        HtmlPage set = app.open(make("Plain", route + "?step=3", tower + "?step=1&mistake=never-four"));
        List<String> names = texts(set, "#items h2");

        assertThat(texts(click(set, "#open-class button"), "#items button"))
                .containsExactly("1 " + names.get(0), "2 " + names.get(1));
    }

    @Test
    void theHandoutHasEveryItemAndNoOpenAnswer() throws IOException {
        String set = make("All", route + "?step=3 " + MARKUP, "/stacking/lesson", "/rolling/lesson#fold", tower);

        HtmlPage handout = click(app.open(set), "#handout");

        assertThat(texts(handout, ".handout > section > h2")).hasSize(8).startsWith("1. " + MARKUP);
        assertThat(handout.querySelectorAll(".item-step .picture")).hasSize(2);
        assertThat(handout.querySelectorAll(".folder")).hasSize(2);
        assertThat(handout.querySelectorAll("details[open]")).isEmpty();
    }

    @Test
    void aTeacherAddsFromPagesAndThenReordersAndRemoves() throws IOException {
        HtmlPage form = click(app.open(route + "?step=4"), "#add-to-set");
        form.<HtmlInput>getHtmlElementById("caption1").setValue("Blocked");
        HtmlPage set = click(form, "#save");

        form = click(set.getWebClient().getPage(app.url("/rolling/lesson")), "#four-faces .add-to-set");
        assertThat(click(form, "#afresh").querySelectorAll(".set-list li")).hasSize(1);
        form.<HtmlInput>getHtmlElementById("caption2").setValue("Faces");
        form.<HtmlTextArea>getHtmlElementById("items").setText(app.url(tower) + " Tower");
        form = click(click(click(form, "[value=up2]"), "[value=down2]"), "[value=remove1]");

        assertThat(lines(form)).containsExactly(tower + "?step=0 Tower", route + "?step=4 Blocked");
        assertThat(texts(app.open(set.getUrl().getPath()), "#items h2")).containsExactly("Blocked");
    }

    @Test
    void theSameSetHasOneLinkHoweverItsLinksAreSpelledAndOnAnyServer(@TempDir Path folder) {
        String plain = make("Same", route + "?step=2 Two words", "/rolling/lesson#fold");

        try (Running other = new Running("--data", folder.toString(), "--public-url", "http://school.example/dice")) {
            other.client().submit(Inputs.ROUTE);
            String items =
                    "\r\n http://school.example/dice" + route + "?lang=ko&view=present&step=2#stage\tTwo  words\r\n"
                            + "localhost:8080/rolling/lesson?lang=en#fold\r\n";

            assertThat(header(other.client().post("/sets", "title", " Same ", "items", items), "Location"))
                    .endsWith("/dice" + plain);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            just words                      | does not begin with the link
            javascript:alert(1)             | does not begin with the link
            ROUTE/input.txt                 | does not begin with the link
            /rolling/mistakes/never-four    | does not begin with the link
            https://elsewhere.exampleROUTE  | another server
            //elsewhere.exampleROUTE        | another server
            /r/222222222222                 | not known here
            ROUTE?step=10                   | run from 0 to 9
            ROUTE?start=A                   | no starts
            ROUTE?code=cobol                | python
            /rolling/lesson#nothing         | four-faces
            """)
    void aRefusalNamesTheLineAndKeepsTheText(String line, String words) throws IOException {
        String items = route + " Fine\n\n" + line.replace("ROUTE", route) + " " + MARKUP;
        HtmlPage form = app.open("/sets");
        form.<HtmlInput>getHtmlElementById("title").setValue(MARKUP);
        form.<HtmlTextArea>getHtmlElementById("items").setText(items);

        HtmlPage back = click(form, "#save");

        assertThat(back.getWebResponse().getStatusCode()).isEqualTo(422);
        assertThat(text(back, "#problem")).startsWith("Line 3").contains(words);
        assertThat(back.<HtmlTextArea>getHtmlElementById("items").getText()).isEqualTo(items);
        assertThat(back.<HtmlInput>getHtmlElementById("title").getValue()).isEqualTo(MARKUP);
    }

    @Test
    void eachLimitIsReachedAndNotPassed() {
        String fullest = (route + " " + "🎲".repeat(300) + "\n").repeat(50);
        String set = make("가".repeat(100), fullest);

        assertThat(app.get(set + "/edit").statusCode()).isEqualTo(200);
        assertThat(List.of(set + "/0", set + "/51", set + "/x", "/s/222222222222"))
                .allMatch(path -> app.get(path).statusCode() == 404);
        assertRefused("가".repeat(101), route, "longer than 100");
        assertRefused(" ", route, "no title");
        assertRefused("T", "\n", "no items");
        assertRefused("T", route + " " + "x".repeat(301), "Line 1: the caption is longer than 300");
        assertRefused("T", fullest + route, "Line 51: a set holds at most 50");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stacking", "rolling", "scoring", "block", "nets", "folding"})
    void aReadySetIsOneClickFromTheHomePageAndTheSameInBothLanguages(String puzzle) throws IOException {
        HtmlPage korean = click(app.open("/?lang=ko"), "[name=plan][value=" + puzzle + "]");
        HtmlPage english = click(app.open("/?lang=en"), "[name=plan][value=" + puzzle + "]");

        assertThat(texts(korean, "#items h2")).hasSize(5).allMatch(caption -> caption.matches(".*[가-힣]\\?"));
        assertThat(texts(english, "#items h2")).hasSize(5).allMatch(caption -> caption.matches("[^가-힣]+\\?"));
        assertThat(targets(korean)).isEqualTo(targets(english));
        assertThat(click(english, "#open-class button").getUrl().getPath()).startsWith("/t/");
    }

    @ParameterizedTest
    @CsvSource({"scoring, 2, 1, bounce", "nets, 2, 1, Rolled", "folding, 2, 1, Rolled", "folding, 3, 0, A′"})
    void aReadySetOpensAtTheStepThatItsCaptionSpeaksOf(String puzzle, int item, int later, String words)
            throws IOException {
        String[] target = targets(click(app.open("/?lang=en"), "[name=plan][value=" + puzzle + "]"))
                .get(item)
                .split("step=", -1);
        String step = target[0] + "step=" + (Integer.parseInt(target[1]) + later);

        assertThat(text(app.open(step), "#sentence")).containsIgnoringCase(words);
    }

    private String make(String title, String... lines) {
        HttpResponse<String> reply = app.post("/sets", "title", title, "items", String.join("\n", lines));
        assertThat(reply.statusCode()).isEqualTo(303);
        return header(reply, "Location");
    }

    private void assertRefused(String title, String items, String words) {
        HttpResponse<String> reply = app.post("/sets", "title", title, "items", items);
        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains(words);
    }

    private static List<String> lines(HtmlPage form) throws IOException {
        return click(form, "#as-lines")
                .<HtmlTextArea>getHtmlElementById("items")
                .getText()
                .lines()
                .toList();
    }

    private static List<String> targets(HtmlPage set) {
        return set.querySelectorAll("#items a.hint").stream()
                .map(link -> ((DomElement) link).getAttribute("href"))
                .toList();
    }

    private static List<String> texts(HtmlPage page, String selector) {
        return page.querySelectorAll(selector).stream()
                .map(node -> node.getTextContent().strip())
                .toList();
    }
}
