package dicelab.web;

import static dicelab.web.Client.text;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Outcome;
import dicelab.cli.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.htmlunit.Page;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlFileInput;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The main job, in a browser without JavaScript. */
class JourneyTest {
    private final Client app = Running.shared();

    static HtmlPage click(HtmlPage page, String selector) throws IOException {
        return page.<HtmlElement>querySelector(selector).click();
    }

    static HtmlPage paste(HtmlPage page, String input) throws IOException {
        page.<HtmlTextArea>querySelector("#input").setText(input);
        return click(page, "#input-form button");
    }

    @Test
    void theHomePageTakesEitherPuzzle() throws IOException {
        assertThat(text(paste(app.open("/"), Inputs.TOWER), "#answer")).isEqualTo("29");
        assertThat(text(paste(app.open("/"), Inputs.ROUTE), "#answer")).isEqualTo("0 0 0 0 9 0 6 0");
    }

    @Test
    void anUploadedFileStillOpensAfterARestart(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("tower.txt"), Inputs.TOWER);
        String path;
        try (Running first = new Running("--data", folder.toString())) {
            HtmlPage form = first.client().open("/stacking");
            form.<HtmlFileInput>querySelector("[name=file]").setFiles(file.toFile());
            path = click(form, "#input-form button").getUrl().getPath();
        }
        try (Running second = new Running("--data", folder.toString())) {
            assertThat(text(second.client().open(path), "#answer")).isEqualTo("29");
        }
        assertThat(path).matches("/r/[2-9a-z]{12}").isEqualTo(app.submit(Inputs.TOWER));
    }

    @Test
    void everyControlLeadsToItsStep() throws IOException {
        HtmlPage page = app.open(app.submit(Inputs.ROUTE));
        assertThat(text(page, "#sentence")).startsWith("The die starts at row 1, column 2");
        assertThat(page.querySelectorAll("#first[href], #previous[href]")).isEmpty();

        page = click(page, "#next");
        assertThat(text(page, "#sentence"))
                .isEqualTo("Rolled west onto 7: the bottom face takes 7 and the cell becomes 0. Prints 0.");
        page = click(page, "#last");
        assertThat(text(page, "tr[aria-current] th")).isEqualTo("9");
        assertThat(page.querySelectorAll("#next[href], #last[href]")).isEmpty();
        assertThat(text(click(page, "#previous"), "tr[aria-current] th")).isEqualTo("8");
        assertThat(text(click(page, "#first"), "tr[aria-current] th")).isEqualTo("0");
    }

    @Test
    void aBlockedCommandIsAStepThatPrintsNothing() throws IOException {
        HtmlPage page = click(app.open(app.submit(Inputs.ROUTE)), "tr.idle a");

        assertThat(page.getUrl().getQuery()).isEqualTo("step=4");
        assertThat(text(page, "#sentence")).contains("blocked", "nothing is printed");
    }

    @Test
    void anyOfTheSixStartsCanBeSteppedThrough() throws IOException {
        HtmlPage page = app.open(app.submit(Inputs.TOWER));
        List<DomNode> starts = page.querySelectorAll("#starts a");
        assertThat(starts).hasSize(6);
        assertThat(text(page, "#starts [aria-current]")).isEqualTo("D, the best");

        page = click(((HtmlElement) starts.get(0)).click(), "#next");
        assertThat(text(page, "#sentence")).startsWith("Die 1 lies on face A, with 5 at the bottom and 6 on top.");

        page.<HtmlInput>querySelector("#step").setValue("5");
        page = click(page, "#go-to button");
        assertThat(text(page, "#starts [aria-current]")).isEqualTo("A");
        assertThat(page.querySelector("#picture svg")
                        .getAttributes()
                        .getNamedItem("aria-label")
                        .getNodeValue())
                .contains("A " + text(page, "tr[aria-current] td:last-child"));
    }

    @Test
    void theTableIsPagedAroundTheCurrentStep() throws IOException {
        HtmlPage page = app.open(app.submit(Inputs.randomTower(1, 10_000)) + "?step=9980");
        assertThat(text(page, "#table-title")).isEqualTo("Steps 9,961 to 9,980");
        assertThat(page.querySelectorAll("tbody tr svg")).hasSize(20);

        page = page.getAnchorByText("Later →").click();
        assertThat(text(page, "#table-title")).isEqualTo("Steps 9,981 to 10,000");
        assertThat(text(page, "tbody tr:last-child td:last-child").replace(",", ""))
                .isEqualTo(text(page, "#answer"));
        assertThat(text(page.getAnchorByText("← Earlier").click(), "tr[aria-current] th"))
                .isEqualTo("9961");
    }

    @ParameterizedTest
    @CsvSource({
        "stacking, 0, Total 24",
        "stacking, 1, The 6 is hidden",
        "stacking, 2, so it gives 4",
        "rolling, 0, Prints 5",
        "rolling, 1, is blocked",
        "rolling, 2, the cell takes a copy"
    })
    void eachExampleOpensAtTheStepThatShowsItsPoint(String puzzle, int example, String point) throws IOException {
        DomNode button =
                app.open("/" + puzzle).querySelectorAll(".examples button").get(example);

        assertThat(text(((HtmlElement) button).click(), "#sentence")).contains(point);
    }

    @Test
    void aLinkCanFillTheForm() throws IOException {
        HtmlPage form = app.open("/stacking?input=1%0A1+2+3+4+5+6");

        assertThat(text(click(form, "#input-form button"), "#answer")).isEqualTo("6");
    }

    @Test
    void editingMakesANewLinkAndLeavesTheOld() throws IOException {
        String old = app.submit(Inputs.ROUTE);
        HtmlPage form = app.open(old + "/edit");
        String shown = form.<HtmlTextArea>querySelector("#input").getText();
        assertThat(shown).isEqualTo(Inputs.ROUTE);

        assertThat(paste(form, shown.replace("5 1 0 8", "5 1 0 9")).getUrl().getPath())
                .startsWith("/r/")
                .isNotEqualTo(old);
        assertThat(app.get(old + "/input.txt").body()).isEqualTo(Inputs.ROUTE);
    }

    @Test
    void theDownloadsFollowTheStartAndStepOnShow() throws IOException {
        HtmlPage page = app.open(app.submit("2 1 2 3 4 5 6 6 5 4 3 2 1") + "?start=b&step=2");

        assertThat(download(page, "input.txt")).isEqualTo("2\n1 2 3 4 5 6\n6 5 4 3 2 1\n");
        assertThat(download(page, "output.txt")).isEqualTo("12\n");
        assertThat(download(page, "steps.csv")).isEqualTo("step,bottom,top,side,total\n1,2,4,6,6\n2,4,2,6,12\n");
        assertThat(download(page, "step.svg")).startsWith("<svg").contains("The net of die 2", "Start B is shown");
    }

    @Test
    void thePackOnThePageIsTheOneThatTheCommandWrites(@TempDir Path folder) throws IOException {
        Path written = folder.resolve("rolling.zip");
        Outcome.of("pack", "rolling", written.toString());

        Page served = app.open("/rolling").getAnchorByText("pack.zip").click();

        assertThat(served.getWebResponse().getContentAsStream()).hasBinaryContent(Files.readAllBytes(written));
    }

    private String download(HtmlPage page, String name) {
        return app.get(page.getAnchorByText(name).getHrefAttribute()).body();
    }
}
