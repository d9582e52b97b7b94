package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.drawing.Drawn;
import dicelab.drawing.PictureTest;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.htmlunit.Page;
import org.htmlunit.WebResponse;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlAnchor;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlSelect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Steps and figures as SVG, PNG and GIF files. */
class PictureDownloadsTest {
    private final Client app = Running.shared();
    private final String tower = app.submit(Inputs.TOWER);

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void aStepIsSavedWithItsSentenceInEveryFormat(String puzzle) throws IOException {
        String result = app.submit(UnderTest.example(UnderTest.puzzle(puzzle)));
        Drawn svg = Drawn.parse(app.get(result + "/step.svg?step=2&lang=ko").body());
        HttpResponse<byte[]> png = bytes(result + "/step.png?step=2&lang=ko");
        HttpResponse<byte[]> gif = bytes(result + "/steps.gif?from=1&to=2");

        assertThat(String.join(" ", svg.words("sentence")))
                .isEqualTo(text(app.open(result + "?step=2&lang=ko"), "#sentence"));
        assertThat(header(png, "Content-Type")).isEqualTo("image/png");
        assertThat(ImageIO.read(new ByteArrayInputStream(png.body())).getWidth())
                .isEqualTo(2 * Integer.parseInt(svg.attribute("width")));
        assertThat(header(gif, "Content-Type")).isEqualTo("image/gif");
        assertThat(frames(new ByteArrayInputStream(gif.body()))).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aGifOfOnePanelRunsOnThroughAStepThatLacksIt() throws IOException {
        String result = app.submit("0 0 0 0 0 0\n".repeat(3) + "1 0 0 0 0 0\n2 3 4 0 0 0\n0 0 5 6 0 0\n");
        assertThat(app.get(result + "/step.svg?mistake=two-away&panel=3&step=6").statusCode())
                .isEqualTo(400);

        HttpResponse<byte[]> gif = bytes(result + "/steps.gif?mistake=two-away&panel=3&from=5&to=6");

        assertThat(frames(new ByteArrayInputStream(gif.body()))).hasSize(2).doesNotHaveDuplicates();
    }

    static List<String> puzzlesWithMistakes() {
        return UnderTest.idsOffering(Feature.MISTAKES);
    }

    @ParameterizedTest
    @MethodSource("puzzlesWithMistakes")
    void aMistakeOnShowIsSavedToo(String id) {
        Puzzle puzzle = UnderTest.puzzle(id);
        String result = app.submit(UnderTest.example(puzzle));
        String query = "?step=2&mistake=" + puzzle.catalogue().mistakes().get(0).id();
        HtmlPage page = app.open(result + query);
        Drawn svg = Drawn.parse(app.get(result + "/step.svg" + query).body());

        assertThat(String.join(" ", svg.words("sentence")))
                .isEqualTo(text(page, "#sentence"))
                .isEqualTo(text(app.open(result + "/pictures" + query), "#whole .told"));
        assertThat(svg.all("svg")).hasSameSizeAs(page.querySelectorAll("#picture .figure svg"));
    }

    @ParameterizedTest
    @CsvSource({
        "step.svg?step=2&start=d, start-D-step-2.svg",
        "step.png?step=2&start=B&panel=4, start-B-step-2-panel-4.png",
        "steps.gif?from=4&start=E&panel=4, start-E-steps-4-5-panel-4.gif",
        "step.svg?step=2&start=B&mistake=never-four, start-B-step-2-never-four.svg",
        "steps.csv?start=F, start-F-steps.csv"
    })
    void namesTellStartsAndPanelsApart(String file, String ending) {
        assertThat(header(bytes(tower + "/" + file), "Content-Disposition"))
                .isEqualTo("inline; filename=\"stacking-" + tower.substring("/r/".length()) + "-" + ending + "\"");
    }

    @Test
    void aPanelComesAloneAndOfTheStartThatWasAskedFor() {
        Drawn svg =
                Drawn.parse(app.get(tower + "/step.svg?step=1&start=D&panel=1").body());

        assertThat(svg.all("svg")).hasSize(1);
        assertThat(svg.first("svg").attribute("aria-label")).contains("Start D is shown");
        assertThat(svg.words("faint")).contains("Stacking dice · step 1 of 5 · start D");
    }

    @ParameterizedTest
    @CsvSource({
        "step.png?panel=0, 400, '1, 2, 3, 4'",
        "step.svg?panel=5, 400, '1, 2, 3, 4'",
        "steps.gif?panel=net, 400, '1, 2, 3, 4'",
        "step.png?start=G, 400, start",
        "step.png?step=101, 404, 0 to 100",
        "steps.gif?from=0&to=101, 404, 0 to 100",
        "steps.gif?from=99999999999999999999, 404, 0 to 100",
        "steps.gif?from=-1, 400, from",
        "steps.gif?from=3&to=2, 400, a step from 3 to 62",
        "steps.gif?from=1&to=61, 400, at most 60 steps",
        "pictures?figure=1.png, 404, no figures",
        "pictures?figure=1.gif, 400, 1.png"
    })
    void aBadValueIsNamed(String file, int status, String words) {
        HttpResponse<String> reply = app.get(app.submit("100\n" + "1 2 3 4 5 6\n".repeat(100)) + "/" + file);

        assertThat(reply.statusCode()).isEqualTo(status);
        assertThat(reply.body()).contains(words);
    }

    @Test
    void aGifOfOnePanelIsMadeFromTheResultWithoutScripts() throws IOException {
        HtmlPage page = app.open(tower + "?step=3&start=B")
                .<HtmlElement>querySelector("#more-pictures")
                .click();
        page.<HtmlInput>querySelector("[name=from]").setValue("3");
        page.<HtmlSelect>querySelector("[name=panel]").setSelectedAttribute("2", true);

        WebResponse gif = page.<HtmlElement>querySelector("#animation button")
                .<Page>click()
                .getWebResponse();

        assertThat(gif.getResponseHeaderValue("Content-Disposition")).contains("start-B-steps-3-5-panel-2.gif");
        assertThat(frames(gif.getContentAsStream())).hasSize(3);
    }

    static Stream<String> pagesWithFigures() {
        Stream<String> mistakes = UnderTest.idsOffering(Feature.MISTAKES).stream()
                .map(puzzle -> Running.shared().open("/" + puzzle + "/mistakes"))
                .flatMap(list -> list.getAnchors().stream())
                .map(HtmlAnchor::getHrefAttribute)
                .filter(href -> href.matches("/\\w+/mistakes/[\\w-]+"))
                .distinct();
        return Stream.concat(
                UnderTest.idsOffering(Feature.LESSON).stream().map(puzzle -> "/" + puzzle + "/lesson"), mistakes);
    }

    @ParameterizedTest
    @MethodSource("pagesWithFigures")
    void eachFigureOfAPageIsSavedByItsOwnLink(String path) throws IOException {
        assertFiguresAreSaved(app.open(path + "?lang=ko"));
    }

    @Test
    void aDiagnosisFigureIsSavedAsPngToo() throws IOException {
        String route = app.submit("2 3 0 0 8\n0 4 7\n5 2 9\n1 1 1 4 4 2 2 3\n");
        List<String> printed =
                new ArrayList<>(app.get(route + "/output.txt").body().lines().toList());
        // The third and the fifth commands are blocked, and this program prints for them too.
        printed.add(2, printed.get(1));
        printed.add(4, printed.get(3));
        String location = header(app.post(route + "/check", "output", String.join("\n", printed)), "Location");
        HtmlPage page = app.open(location.substring(location.indexOf("/c/")));
        URL png = page.getFullyQualifiedUrl(
                page.<HtmlAnchor>querySelector(".save-figure a").getHrefAttribute());

        assertFiguresAreSaved(page);
        assertThat(ImageIO.read(png).getWidth()).isGreaterThan(1000);
    }

    private void assertFiguresAreSaved(HtmlPage page) throws IOException {
        for (DomNode figure : page.querySelectorAll("figure > div > .figure")) {
            DomNode links = figure.getParentNode().getParentNode().getNextElementSibling();
            URL url = page.getFullyQualifiedUrl(
                    links.<HtmlAnchor>querySelector("a:last-child").getHrefAttribute());
            String svg = app.get(url.getFile()).body();

            PictureTest.assertPlain(svg);
            assertThat(Drawn.parse(svg).first("svg").attribute("aria-label"))
                    .isEqualTo(figure.getFirstChild()
                            .getAttributes()
                            .getNamedItem("aria-label")
                            .getNodeValue());
        }
        assertThat(page.querySelectorAll(".save-figure"))
                .hasSameSizeAs(page.querySelectorAll("figure > div > .figure"));
    }

    private HttpResponse<byte[]> bytes(String path) {
        return app.send(app.request(path), BodyHandlers.ofByteArray());
    }

    /** A hash of each frame's pixels. */
    private static List<Integer> frames(InputStream gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(gif));
        List<Integer> hashes = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            BufferedImage frame = reader.read(i);
            hashes.add(Arrays.hashCode(
                    frame.getRGB(0, 0, frame.getWidth(), frame.getHeight(), null, 0, frame.getWidth())));
        }
        return hashes;
    }
}
