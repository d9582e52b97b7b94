package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Handing in, and what the teacher then sees. */
class HomeworkTest {
    private static final Client APP = Running.shared();
    private static final String MISTAKE = "never-four";
    private static final String SOURCE = "if a < b:\n\tprint(\"</pre><script>한글\")\n";

    private static String right;
    private static String wrong;

    private final Person.Room room = Person.Room.open(APP, "title", "1반");
    private final String teacher = room.teacher();

    @BeforeAll
    static void diagnose() {
        right = idOf(APP.post(APP.submit(Inputs.TOWER) + "/check", "output", "29"));
        Mistake mistake = Inputs.STACKING.catalogue().mistakes().stream()
                .filter(each -> each.id().equals(MISTAKE))
                .findFirst()
                .orElseThrow();
        List<String> fields = new ArrayList<>();
        for (int n = 1; APP.get("/stacking/checkup/" + n + ".in").statusCode() == 200; n++) {
            Input input = Inputs.read(
                    Inputs.STACKING, APP.get("/stacking/checkup/" + n + ".in").body());
            fields.addAll(
                    List.of("output" + n, new String(mistake.outputs(input).get(0), UTF_8)));
        }
        wrong = idOf(APP.post("/stacking/checkup", fields.toArray(String[]::new)));
    }

    @Test
    void aPupilJoinsFromADiagnosisAndHandsItInWithTheirSource() throws IOException {
        String shared = APP.get("/c/" + wrong).body();
        HtmlPage page = click(APP.open("/c/" + wrong), "#hand-in");
        page.<HtmlInput>getHtmlElementById("code").setValue(room.pupils().substring("/j/".length()));
        page = click(page, "#by-code button");
        page.<HtmlInput>querySelector("[name=name]").setValue("<i>민수");
        page = click(page, "form .primary");
        page.<HtmlTextArea>getHtmlElementById("source").setText(SOURCE);
        page = click(page, "#hand-in button");

        assertThat(text(page, "#earlier")).contains("Wrong Suspected cause: A die never gives 4");
        HtmlPage again = page.getWebClient().getPage(APP.url("/c/" + wrong));
        assertThat(again.getWebResponse().getContentAsString()).isEqualTo(shared);
        assertThat(text(click(again, "#hand-in"), "#name")).isEqualTo("<i>민수");

        HtmlPage source = click(click(APP.open(teacher), "a[href$='/homework']"), ".to-source");
        assertThat(text(source, "h1")).startsWith("<i>민수");
        assertThat(source.getElementById("source").getTextContent()).isEqualTo(SOURCE);
    }

    @Test
    void theTeacherSeesWhoIsWhereAndProjectsTheCommonestMistake() throws IOException {
        Person mended = room.join("=Ann");
        Person stuck = room.join("Bo, Jr");
        room.join("Cy");
        handIn(mended, wrong, "");
        handIn(stuck, APP.url("/c/" + wrong + "?lang=ko"), SOURCE);
        handIn(mended, right, "");

        HtmlPage page = APP.open(teacher + "/homework");

        assertThat(text(page, "#count")).isEqualTo("2 of 3 handed in");
        assertThat(text(page, "#self-reported")).contains("feedback, not a grade");
        assertThat(text(page, "tbody tr")).startsWith("=Ann Right").endsWith(" 2");
        assertThat(text(page, "#missing ul")).isEqualTo("Cy");
        assertThat(text(page, "#common form")).isEqualTo("1 A die never gives 4 Bo, Jr Project");
        assertThat(APP.get(teacher + "/homework.csv").body().lines().map(line -> line.replaceFirst(",[^,]*$", "")))
                .containsExactly(
                        "\uFEFFname,puzzle,verdict,mistakes,diagnosis,attempt",
                        "'=Ann,stacking,wrong,never-four," + wrong + ",1",
                        "\"Bo, Jr\",stacking,wrong,never-four," + wrong + ",1",
                        "'=Ann,stacking,correct,," + right + ",2");
        assertThat(mended.get(room.pupils() + "/hand-in").body()).doesNotContain("Bo, Jr");

        HtmlPage projector = click(page, "#common button");
        assertThat(projector.getUrl().getPath()).startsWith("/p/");
        assertThat(text(projector, "main")).contains("A die never gives 4").doesNotContain("Bo, Jr");
        assertThat(room.state().get("step").asInt()).isPositive();
    }

    @Test
    void aMistakeThatPuzzlesShareIsNamedInWords() {
        String diagnosis = idOf(APP.post("/folding/checkup", "output1", "0", "output2", "0", "output3", "0"));
        Person seat = room.join("Eve");
        handIn(seat, diagnosis, "");
        String id = APP.get(teacher + "/homework.csv")
                .body()
                .lines()
                .toList()
                .get(1)
                .split("[, ;]")[3];
        String title = Message.of("paper.mistakes." + id + ".title").in(Language.EN);

        assertThat(seat.get(room.pupils() + "/hand-in").body()).contains(title);
        assertThat(APP.get(teacher + "/homework").body()).contains(title);
    }

    @Test
    void aRefusedHandInKeepsTheSourceAndCountsForNothing() {
        Person seat = room.join("Dee");

        assertThat(handIn(new Person(APP), right, "").statusCode()).isEqualTo(403);
        assertRefused(handIn(seat, "222222222222", "my work"), 404);
        assertRefused(handIn(seat, "/r/" + right, "my work"), 400);
        assertRefused(handIn(seat, right, "my work" + "가".repeat(19_994)), 422);
        assertThat(APP.get(teacher + "/homework.csv").body()).hasLineCount(1);
        assertThat(APP.get(teacher + "/homework/1").statusCode()).isEqualTo(404);
        assertThat(handIn(seat, right, "가".repeat(20_000)).statusCode()).isEqualTo(303);
    }

    private static void assertRefused(HttpResponse<String> reply, int status) {
        assertThat(reply.statusCode()).isEqualTo(status);
        assertThat(reply.body()).contains("id=\"problem\"", "my work");
    }

    private HttpResponse<String> handIn(Person pupil, String diagnosis, String source) {
        return pupil.post(room.pupils() + "/hand-in", "diagnosis", diagnosis, "source", source);
    }

    private static String idOf(HttpResponse<String> redirect) {
        return header(redirect, "Location").substring("/c/".length());
    }
}
