package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dicelab.Inputs;
import dicelab.cli.Running;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.OutputType;

/** The projector's view, the frame, and the QR code. */
class SharingTest {
    private final Client app = Running.shared();
    private final String tower = app.submit(Inputs.TOWER);

    @ParameterizedTest
    @ValueSource(strings = {"present", "embed"})
    void aViewKeepsItselfAndItsLanguageWithoutScriptsOrCookies(String view) throws IOException {
        HtmlPage page = app.open(tower + "?lang=ko&start=B&view=" + view);
        page.getWebClient().getCookieManager().setCookiesEnabled(false);

        page = click(click(click(page, "#next"), "#go-to button"), "#next");

        assertThat(page.getUrl().getQuery().split("&"))
                .containsExactlyInAnyOrder("view=" + view, "lang=ko", "start=B", "step=2");
        assertThat(text(page, "#sentence")).startsWith("2번 주사위는");
        assertThat(page.querySelectorAll(".masthead, table")).isEmpty();
    }

    @Test
    void aChosenLanguageLastsIntoTheProjectorsViewAndOutAgainWithoutCookies() throws IOException {
        HtmlPage page = app.open(tower + "?lang=ko");
        page.getWebClient().getCookieManager().setCookiesEnabled(false);

        assertThat(text(click(click(page, "#present"), "#leave"), "#present")).isEqualTo("발표 화면");
    }

    @Test
    void theProjectorGivesWhatIsNeededToPredictTheNextStep() {
        assertThat(text(app.open(tower + "?view=present&step=1"), "#cue"))
                .isEqualTo("Next is die 2: A 5, B 6, C 3, D 2, E 1, F 4. Which number ends up on top?");
        assertThat(text(app.open(tower + "?view=present&step=5"), "#cue")).isEmpty();
        assertThat(text(app.open(app.submit(Inputs.ROUTE) + "?view=present&step=6"), "#cue"))
                .startsWith("Next is command 3, north.");
    }

    @Test
    void theSnippetFramesTheStepOnShow() {
        assertThat(app.open(tower + "?step=3")
                        .<HtmlInput>querySelector("#snippet")
                        .getValue())
                .startsWith("<iframe src=\"" + app.url(tower) + "?step=3&amp;view=embed&amp;lang=en\"");
    }

    @Test
    void theSnippetWarnsOfAnHttpsHostUnlessTheServerIsReachedByHttpsToo(@TempDir Path folder) {
        assertThat(text(app.open(tower), "#plain-http")).contains("HTTPS");
        try (Running secure = new Running("--data", folder.toString(), "--public-url", "https://dice.test")) {
            String path = URI.create(secure.client().submit(Inputs.TOWER)).getPath();
            assertThat(secure.client().get(path).body())
                    .contains("id=\"snippet\"")
                    .doesNotContain("plain-http");
        }
    }

    @Test
    void aLinksPreviewTellsOfItsStepAndShowsIt() {
        HtmlPage page = app.open(tower + "?start=B&step=3&lang=ko");

        assertThat(content(page, "[name=description]"))
                .isEqualTo(content(page, "[property='og:description']"))
                .isEqualTo(text(page, "#sentence"));
        assertThat(content(page, "[property='og:title']")).endsWith("3단계");
        assertThat(content(page, "[property='og:url']")).isEqualTo(app.url(tower) + "?start=B&step=3");
        assertThat(content(page, "[property='og:image']"))
                .isEqualTo(app.url(tower) + "/step.png?start=B&step=3&lang=ko");
        assertThat(content(app.open("/rolling"), "[name=description]")).startsWith("Roll a die");
    }

    @Test
    void theProjectorHoldsBackTheTotalsAndTheBestStartUntilAskedAndThenKeepsThem() throws IOException {
        HtmlPage page = app.open(tower + "?view=present&start=A&step=1");
        String best = text(app.open(tower), "#answer");
        assertThat(page.querySelectorAll(".best")).isEmpty();
        assertThat(page.<DomElement>querySelector(".figure > :first-child").getAttribute("aria-label"))
                .contains("start")
                .doesNotContain(best);
        assertThat(text(page, ".figure > :first-child")).doesNotContainPattern("[0-9]");

        page = click(click(click(page, "#reveal"), "#next"), "#go-to button");

        assertThat(text(page, ".figure > :first-child")).contains(best, "best");
        assertThat(text(page, "#starts .best")).startsWith("D");
        assertThat(text(page, "#link")).isEqualTo(app.url(tower) + "?start=A&step=2");
        assertThat(click(page, "#leave").getUrl().getQuery()).isEqualTo("start=A&step=2");
    }

    @Test
    void aChoiceThatIsNotOfferedIsRefusedWithThoseThatAre() {
        HttpResponse<String> reply = app.get(tower + "?view=present&show=totals,all");
        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.body()).contains("numbers, totals");
    }

    @Test
    void onlyTheEmbeddedViewMayBeFramed() {
        HttpResponse<String> embedded = app.get(tower + "?view=embed");
        assertThat(header(embedded, "Content-Security-Policy"))
                .contains("default-src")
                .doesNotContain("frame-ancestors");
        assertThat(header(embedded, "X-Frame-Options")).isEmpty();

        for (String other : new String[] {tower, tower + "?view=present", "/?view=embed"}) {
            assertThat(header(app.get(other), "Content-Security-Policy")).contains("frame-ancestors 'none'");
        }
    }

    @Test
    void aLinkThatNoPhoneCanOpenSaysSoBesideTheCode() {
        assertThat(text(app.open(tower + "?view=present"), ".big-qr")).contains("--host 0.0.0.0");
        assertThat(text(app.open(tower), "#share .notice")).contains("--host 0.0.0.0");
    }

    @Test
    void theProjectedCodeScansAsThePublicLink(@TempDir Path folder) throws IOException, ReaderException {
        try (Chromium chromium = new Chromium();
                Running school = new Running("--data", folder.toString(), "--public-url", "http://dice.test:81")) {
            String path = school.client().submit(Inputs.TOWER);
            chromium.dark(true).open(school.client().url(path + "?view=present&start=B"));
            chromium.await("the player", () -> chromium.find("#play").isDisplayed());
            chromium.find("#next").click();
            chromium.await("step 1", () -> chromium.driver().getCurrentUrl().endsWith("step=1"));
            chromium.find(".big-qr summary").click();
            chromium.await("the code", () -> (Boolean) chromium.script("return qr.complete && qr.naturalWidth > 0"));

            assertThat(scan(chromium.driver().getScreenshotAs(OutputType.BYTES)))
                    .isEqualTo("http://dice.test:81" + path + "?start=B&step=1");
            assertThat(chromium.find(".big-qr div").getText())
                    .isEqualTo("http://dice.test:81" + path + "?start=B&step=1");
        }
    }

    private static String content(HtmlPage page, String meta) {
        return page.<DomElement>querySelector("meta" + meta).getAttribute("content");
    }

    private static String scan(byte[] png) throws IOException, ReaderException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        RGBLuminanceSource light = new RGBLuminanceSource(width, image.getHeight(), pixels);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(light)))
                .getText();
    }
}
