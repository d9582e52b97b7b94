package dicelab.web;

import static dicelab.diagnosis.RollingStudent.ROUTE;
import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.diagnosis.RollingStudent;
import dicelab.diagnosis.StackingStudent;
import dicelab.input.Refusal;
import dicelab.store.Kind;
import dicelab.store.Store;
import dicelab.store.StoreSettings;
import dicelab.store.StoredRuns;
import dicelab.store.StoredRuns.Run;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlAnchor;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checking an output and taking the check-up, in a browser without JavaScript. */
class DiagnosisPagesTest {
    private final Client app = Running.shared();

    private HtmlPage check(String input, String output) throws IOException {
        HtmlPage page = app.open(app.submit(input));
        box(page, "#output").setText(output);
        return click(page, "#check-form button");
    }

    private HtmlPage checkUp(String puzzle, UnaryOperator<String> program) throws IOException {
        HtmlPage page = app.open("/" + puzzle + "/checkup");
        for (int n = 1; page.querySelector("#input" + n) != null; n++) {
            String input = box(page, "#input" + n).getText();
            assertThat(app.get("/" + puzzle + "/checkup/" + n + ".in").body()).isEqualTo(input);
            box(page, "#output" + n).setText(program.apply(input));
        }
        return click(page, "#diagnose");
    }

    private static HtmlTextArea box(HtmlPage page, String selector) {
        return page.querySelector(selector);
    }

    private static List<String> texts(HtmlPage page, String selector) {
        return page.querySelectorAll(selector).stream()
                .map(DomNode::getTextContent)
                .toList();
    }

    @Test
    void aWrongOutputLeadsToItsStepItsMistakeAndItsSlip() throws IOException {
        HtmlPage page = check(ROUTE, new RollingStudent("cell-not-cleared").run(ROUTE));

        assertThat(page.getUrl().getPath()).matches("/c/[2-9a-z]{12}");
        assertThat(text(page, "#verdict")).isEqualTo("Likely cause: The cell is not cleared");
        assertThat(text(page, ".expected .differs")).isEqualTo("4");
        assertThat(text(page, ".given .differs")).isEqualTo("2");
        assertThat(text(page, "#conclusion")).contains("consistent with");
        assertThat(texts(page, ".slip .slab.differs .figures")).containsExactly("0", "9");
        assertThat(app.get(page.getUrl().getPath() + "/report.json").body())
                .startsWith("{\"verdict\":\"wrong\",\"firstWrongStep\":21,\"explanations\":[[\"cell-not-cleared\"]]");

        String path = page.getUrl().getPath();
        assertThat(text(click(app.open(path), ".stepper-link"), "#sentence")).endsWith("Prints 4.");
        assertThat(text(click(app.open(path), ".slip-link"), "#sentence"))
                .startsWith("Command 1 (south): here is the slip: cell (2, 2) holds 9 instead of 0.");
        assertThat(text(click(app.open(path), ".suspects a"), "h1")).startsWith("The cell is not cleared");
    }

    @Test
    void severalExplanationsAreAllListedAndTheCheckupSettlesThem() throws IOException {
        StackingStudent student = new StackingStudent("never-four");
        String tower = Inputs.lines("5 / 2 3 6 4 5 1 / 2 6 5 3 1 4 / 4 3 1 5 2 6 / 6 5 2 1 4 3 / 2 6 4 5 1 3");
        HtmlPage page = check(tower, new StackingStudent("always-six").run(tower));
        assertThat(texts(page, "#ids code")).contains("opposite-sums-to-seven", "always-six");
        assertThat(click(page, "#offer a").getUrl().getPath()).isEqualTo("/stacking/checkup");
        assertThat(texts(checkUp("stacking", student::run), "#ids code")).containsExactly("never-four");
    }

    @Test
    void theCheckupShowsTheMovementThatItFinds() throws IOException {
        HtmlPage page = checkUp("rolling", new RollingStudent("edge-off-by-one").rolling(1, 4, 2, 1, 4, 5, 6)::run);
        assertThat(texts(page, "#ids code")).containsExactly("edge-off-by-one", "wrong-roll");
        assertThat(texts(page, ".movement .wrong .value")).containsExactly("4", "6", "2", "5", "1", "4");
    }

    @Test
    void aRightOutputSaysWhatItCouldNotShow() throws IOException {
        HtmlPage page = check("1 1 0 0 1\n0\n1\n", "");
        assertThat(text(page, "#verdict")).isEqualTo("The output is right");
        assertThat(texts(page, "#unseen a"))
                .contains("The cell is not cleared")
                .doesNotContain("A blocked command still prints");
        assertThat(text(checkUp("rolling", new RollingStudent()::run), "#verdict"))
                .isEqualTo("Right so far");
    }

    @Test
    void anOutputStaysTextInAnyEncodingAndThePageStaysSmall() {
        String output = "<script>결과</script>\n".repeat(50_000) + "29\n";
        HttpResponse<String> sent = app.upload(
                app.submit(Inputs.TOWER) + "/check", Map.of("file", output.getBytes(Charset.forName("MS949"))));
        String location = header(sent, "Location");
        HtmlPage page = app.open(location.substring(location.indexOf("/c/")));
        assertThat(text(page, ".fault .quote")).isEqualTo("<script>결과</script>");
        assertThat(page.querySelectorAll(".failure script")).isEmpty();
        assertThat(page.getWebResponse().getContentAsString()).hasSizeLessThan(150_000);

        HttpResponse<String> all =
                app.get(page.<HtmlAnchor>querySelector(".sent a").getHrefAttribute());
        assertThat(all.body()).isEqualTo(output);
        assertThat(header(all, "Content-Type")).startsWith("text/plain");
    }

    @Test
    void aRefusedFormComesBackWithItsText() throws IOException {
        HttpResponse<String> both = app.upload(
                app.submit(Inputs.TOWER) + "/check",
                Map.of("output", "<28>".getBytes(UTF_8), "file", new byte[] {'7'}));
        assertThat(both.statusCode()).isEqualTo(422);
        assertThat(both.body()).contains("&lt;28&gt;</textarea>", "Both the box and a file");

        HtmlPage page = app.open("/rolling/checkup");
        box(page, "#output1").setText("\n1\n2");
        box(page, "#output2").setText(" ");
        page = click(page, "#diagnose");
        assertThat(page.getWebResponse().getStatusCode()).isEqualTo(422);
        assertThat(text(page, "#problem a[href='#output2']")).isEqualTo("The output for input 2 is missing.");
        assertThat(box(page, "#output1").getText().strip()).isEqualTo("1\n2");
    }

    @Test
    void aFullStoreGivesTheTextBack(@TempDir Path folder) {
        try (Running small = new Running("--data", folder.toString(), "--max-store-mb", "1")) {
            String path = small.client().submit(Inputs.TOWER) + "/check";
            Random random = new Random(9);
            byte[] noise = new byte[75_000];
            String output;
            HttpResponse<String> reply;
            do {
                random.nextBytes(noise);
                output = Base64.getEncoder().encodeToString(noise);
                reply = small.client().post(path, "output", output);
            } while (reply.statusCode() == 303);
            assertThat(reply.statusCode()).isEqualTo(507);
            assertThat(reply.body()).contains(output + "</textarea>");
        }
    }

    @Test
    void theStoredFormatNeverChanges() throws Refusal {
        String id = app.submit(Inputs.TOWER).substring("/r/".length());
        StoredRuns runs = StoredRuns.of(List.of(Run.pasted(1, id, "답 😀\n30"), Run.pasted(1, id, "")));
        byte[] stored = ("dicelab-outputs 1\n" + id + " 11\n답 😀\n30\n" + id + " 0\n\n").getBytes(UTF_8);
        assertThat(runs.write()).contains(stored);
        assertThat(StoredRuns.read(stored)).contains(runs);

        Run crash = new Run(1, id, "CRASHED", -1, 20, "2", "오류");
        runs = new StoredRuns(List.of(crash), "a b.py", Map.of(12, " x", 3, "y"), true).then(id, "29");
        stored = ("dicelab-outputs 2\nfile true 6\na b.py\nline 3 1\ny\nline 12 2\n x\n"
                        + "run 1 ID CRASHED -1 20 1\n2\nerrors 6\n오류\nrun 2 ID FINISHED -1 0 2\n29\nerrors 0\n\n")
                .replace("ID", id)
                .getBytes(UTF_8);
        assertThat(runs.write()).contains(stored);
        assertThat(StoredRuns.read(stored)).contains(runs);
    }

    @Test
    void aCheckupOfOtherInputsKeepsItsMeaning(@TempDir Path folder) throws Refusal {
        String id;
        try (Store store = Store.open(StoreSettings.from(Map.of("DICELAB_DATA", folder.toString())))) {
            String first = store.put(Kind.INPUT, "stacking", Inputs.TOWER.getBytes(UTF_8));
            String second = store.put(Kind.INPUT, "stacking", "1\n1 2 3 4 5 6\n".getBytes(UTF_8));
            byte[] outputs = StoredRuns.of(List.of(Run.pasted(1, first, "29"), Run.pasted(1, second, "6")))
                    .write()
                    .orElseThrow();
            id = store.put(Kind.DIAGNOSIS, "stacking", outputs);
        }
        try (Running later = new Running("--data", folder.toString())) {
            assertThat(text(later.client().open("/c/" + id), "#verdict")).isEqualTo("Right so far");
        }
    }

    @Test
    void unknownPlacesAreNotFound() {
        String result = app.submit(Inputs.TOWER);
        for (String path : List.of(
                result.replace("/r/", "/c/"),
                "/c/nope/report.json",
                "/c/nope/next.in",
                header(app.post(result + "/check", "output", "1"), "Location") + "/runs/2/output.txt",
                "/rolling/checkup/0.in",
                "/rolling/checkup/4.in",
                "/rolling/mistakes/never-four")) {
            assertThat(app.get(path).statusCode()).as(path).isEqualTo(404);
        }
        assertThat(app.post("/r/222222222222/check", "output", "1").statusCode())
                .isEqualTo(404);
    }
}
