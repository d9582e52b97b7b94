package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static dicelab.web.JourneyTest.paste;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.Map;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a person is told when a paste is refused, or is read with something skipped. */
class RefusalPageTest {
    private static final int LARGEST_PAGE = 150_000;

    private final Client app = Running.shared();

    @Test
    void theFormComesBackWithTheTextAndThePlaceMarked() throws IOException {
        String typed = "\n2\n1 2 3 4 5 6\n1 2 3 4x 5 6\n";

        HtmlPage page = paste(app.open("/stacking"), typed);

        assertThat(page.getWebResponse().getStatusCode()).isEqualTo(422);
        assertThat(text(page, "#problem a")).contains("Line 4", "4x");
        assertThat(text(page, "#problem mark")).isEqualTo("4x");
        assertThat(box(page)).isEqualTo(typed);
        assertThat(text(paste(page, typed.replace("x", "")), "#answer")).isEqualTo("12");
    }

    @Test
    void markupAndTemplateSyntaxStayText() throws IOException {
        String typed = "1\n1 2 3 4 5 <img/src=x>\n</textarea><script>alert(1)</script> [[${7*7}]] __${7*7}__ {0}";

        HtmlPage page = paste(app.open("/stacking"), typed);

        assertThat(page.querySelectorAll("main script, main img")).isEmpty();
        assertThat(box(page)).isEqualTo(typed);
    }

    @Test
    void theOtherPuzzlesInputIsOneClickFromItsAnswer() throws IOException {
        HtmlPage page = paste(app.open("/rolling"), Inputs.TOWER);

        assertThat(text(page, "h1")).isEqualTo("Which puzzle is this input for?");
        assertThat(text(page, ".actions button")).isEqualTo("Solve it as “Stacking dice”");
        assertThat(text(click(page, ".actions button"), "#answer")).isEqualTo("29");
    }

    @Test
    void eitherOfTwoInputsCanBeChosen() throws IOException {
        HtmlPage page = paste(app.open("/"), Inputs.TOWER + "\n1\n1 2 3 4 5 6\n");

        assertThat(text(click(page, "[name=case][value='8']"), "#answer")).isEqualTo("6");
    }

    @Test
    void aBoxAndAFileThatDifferAreBothNamed() {
        byte[] tower = Inputs.TOWER.getBytes(UTF_8);

        HttpResponse<String> reply = app.upload("/", Map.of("input", Inputs.ROUTE.getBytes(UTF_8), "file", tower));

        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains("Both the box and a file", Inputs.ROUTE);
        assertThat(app.upload("/", Map.of("input", " \r\n".getBytes(UTF_8), "file", tower))
                        .statusCode())
                .isEqualTo(303);
    }

    @Test
    void aRefusedFileComesBackInTheBoxAsItsAuthorSawIt() {
        for (Charset encoding : new Charset[] {UTF_16, Charset.forName("x-windows-949")}) {
            byte[] file = "주사위 예제\n1\n1 2 3 4 5 5\n".getBytes(encoding);

            assertThat(app.upload("/stacking", Map.of("file", file)).body()).contains("주사위 예제\n1\n1 2 3 4 5 5\n");
        }
    }

    @Test
    void theJudgesTallestTowerComesBackWholeOnAPageThatIsSmallEnough() {
        String typed = Inputs.randomTower(1, 10_000).replaceFirst("10000", "10001");

        String page = app.post("/stacking?lang=ko", "input", typed.replace("\n", "\r\n"))
                .body();

        assertThat(page).contains(typed);
        assertThat(page.getBytes(UTF_8).length).isLessThan(LARGEST_PAGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7", "\"", "가"})
    void textTooLongToComeBackIsNotCutButLeftOut(String piece) {
        String page = app.post("/stacking", "input", piece.repeat(140_000)).body();

        assertThat(page).contains("too long to show here again", ">\n</textarea>");
        assertThat(page.getBytes(UTF_8).length).isLessThan(LARGEST_PAGE);
    }

    @Test
    void whatWasSkippedIsToldOnceAndToTheSenderAlone() throws IOException {
        String clean = app.submit(Inputs.TOWER);
        app.open(clean);

        HtmlPage page = paste(app.open("/"), "<i>My</i> example\n" + Inputs.TOWER);

        assertThat(page.getUrl().getPath()).isEqualTo(clean);
        assertThat(text(page, "[role=status]")).contains("line 1", "example");
        assertThat(page.querySelectorAll("[role=status] i")).isEmpty();
        assertThat(app.open(clean).querySelectorAll("[role=status]")).isEmpty();
        assertThat(((HtmlPage) page.refresh()).querySelectorAll("[role=status]"))
                .isEmpty();
    }

    @Test
    void aScriptFindsWhatWasSkippedInTheRedirectItself() {
        assertThat(app.post("/", "input", "My example\n" + Inputs.TOWER).body())
                .isEqualTo("Skipped the text on line 1 (“My example”).\n");
    }

    @Test
    void aForgedNoticeShowsNothing() {
        String json = "[{\"key\":\"site.error.fault\",\"arguments\":[]},{\"key\":\"input.notice.x\",\"arguments\":[]}]";
        String cookie = "notices=" + Base64.getUrlEncoder().withoutPadding().encodeToString(json.getBytes(UTF_8));

        HttpResponse<String> reply = app.get(app.submit(Inputs.TOWER), "Cookie", cookie);

        assertThat(reply.statusCode()).isEqualTo(200);
        assertThat(reply.body()).doesNotContain("role=\"status\"");
    }

    @Test
    void anInputPastTheJudgesLimitsSaysSoToEveryone() {
        assertThat(text(app.open(app.submit(Inputs.randomTower(1, 10_001))), "[role=status]"))
                .isEqualTo("This tower has 10,001 dice, past the judge’s limit of 10,000.");
    }

    @Test
    void noFieldChoosesWhereTheRedirectGoes() {
        HttpResponse<String> reply =
                app.post("/?next=//elsewhere.test&lang=ko", "input", Inputs.TOWER, "redirect", "//elsewhere.test");

        assertThat(header(reply, "Location")).matches("/r/[a-z2-9]{12}");
    }

    private static String box(HtmlPage page) {
        return page.<HtmlTextArea>querySelector("#input").getText();
    }
}
