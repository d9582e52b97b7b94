package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.diagnosis.StackingStudent;
import dicelab.store.Place;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A diagnosis that goes on in rounds, in a browser without JavaScript and by script. */
class NextRoundTest {
    private static final UnaryOperator<String> RIGHT = new StackingStudent()::run;

    private final Client app = Running.shared();

    private String checkUp(UnaryOperator<String> program) {
        List<String> fields = new ArrayList<>();
        for (int n = 1; app.get("/stacking/checkup/" + n + ".in").statusCode() == 200; n++) {
            fields.addAll(List.of(
                    "output" + n,
                    program.apply(app.get("/stacking/checkup/" + n + ".in").body())));
        }
        return header(app.post("/stacking/checkup", fields.toArray(String[]::new)), "Location");
    }

    private static HtmlPage answer(HtmlPage page, String output) throws IOException {
        page.<HtmlTextArea>querySelector("#output").setText(output);
        return page.<HtmlElement>querySelector("#next-form .primary").click();
    }

    @Test
    void aRightProgramIsTriedOnOneDieAndOnTheTallestTowerAndThenLeftAlone() throws IOException {
        HtmlPage page = app.open(checkUp(RIGHT));
        assertThat(text(page, "#untried")).isNotBlank();
        List<String> sizes = new ArrayList<>();
        while (page.querySelector("#next-form") != null) {
            String input = app.get(page.getUrl().getPath() + "/next.in").body();
            sizes.add(input.lines().findFirst().orElseThrow());
            assertThat(sizes).hasSizeLessThanOrEqualTo(6);
            if (input.length() > 2_000) {
                assertThat(page.<HtmlElement>querySelector("#next-download").getAttribute("href"))
                        .endsWith("/next.in");
            } else {
                assertThat(page.<HtmlTextArea>querySelector("#next-input").getText())
                        .isEqualTo(input);
            }
            page = answer(page, RIGHT.apply(input));
        }
        assertThat(sizes).contains("1", "10000");
        assertThat(page.querySelectorAll(".run-list .correct")).hasSize(3 + sizes.size());

        String link = page.getUrl().getPath();
        assertThat(app.get(link + "/next.in").statusCode()).isEqualTo(404);
        HttpResponse<String> late = app.post(link + "/more", "output", "<29>");
        assertThat(late.statusCode()).isEqualTo(404);
        assertThat(late.body()).contains("&lt;29&gt;</textarea>");
    }

    @Test
    void aScriptFindsAFailureThatOnlyALaterRoundShowsAndTheFirstLinkStays() {
        UnaryOperator<String> program = input -> input.startsWith("1\n") ? "0\n" : RIGHT.apply(input);
        String first = checkUp(program);
        String link = first;
        for (int round = 0; round < 6 && app.get(link + "/next.in").statusCode() == 200; round++) {
            byte[] output = program.apply(app.get(link + "/next.in").body()).getBytes(UTF_8);
            link = header(app.upload(link + "/more", Map.of("file", output)), "Location");
        }
        assertThat(app.get(link + "/report.json").body()).startsWith("{\"verdict\":\"wrong\"");
        assertThat(text(app.open(link), ".failure .input")).matches("1( [1-6]){6}");
        assertThat(app.get(first + "/report.json").body()).startsWith("{\"verdict\":\"correct\"");
    }

    /** Once the runs are gone from the store, nothing can be computed from them again. */
    @Test
    void oneComputationServesEveryViewOfADiagnosis(@TempDir Path folder) throws Exception {
        Place place = Place.On.SQLITE.in(folder);
        try (Running server = new Running(place.after())) {
            Client own = server.client();
            String link = header(own.post(own.submit(Inputs.TOWER) + "/check", "output", "30"), "Location");
            assertThat(own.get(link).statusCode()).isEqualTo(200);

            place.execute("DELETE FROM entry");

            for (String view : List.of("?lang=ko", "?fbclid=1", "/report.json", "/next.in", "/runs")) {
                assertThat(own.get(link + view).statusCode()).as(view).isEqualTo(200);
            }
            assertThat(own.get(link + "/runs/1/output.txt").statusCode()).isEqualTo(404);
        }
    }

    @Test
    void aRefusedOutputComesBackWithItsInput() throws IOException {
        String link = checkUp(RIGHT);
        HtmlPage page = answer(app.open(link), " ");
        assertThat(page.getWebResponse().getStatusCode()).isEqualTo(422);
        assertThat(text(page, "#problem a")).isEqualTo("The output for input 4 is missing.");
        assertThat(answer(page, "6").getUrl().getPath()).matches("/c/\\w+").isNotEqualTo(link);

        HttpResponse<String> stale = app.post(link + "/more", "for", "0", "output", "<6>");
        assertThat(stale.statusCode()).isEqualTo(422);
        assertThat(stale.body()).contains("no longer asks for", "&lt;6&gt;</textarea>");
    }
}
