package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Predicting steps, in a browser without JavaScript. */
class PracticeTest {
    private final Client app = Running.shared();
    private final String route = app.submit(Inputs.ROUTE);
    private final String tower = app.submit(Inputs.TOWER);

    @Test
    void aRouteIsPredictedToItsEndAndSummedUp() throws IOException {
        HtmlPage page = app.open(route + "/practice?step=6");
        assertThat(text(page, "#headline")).isEqualTo("Step 7 of 9 Command 3: north.");

        page = guess(page, "south", "copy");
        assertThat(text(page, "#headline")).endsWith("Right!");
        page = guess(click(page, "#next"), "north", "copy");
        assertThat(text(page, "#headline")).endsWith("Partly right");
        page = guess(click(page, "#next"), "blocked", "none");
        assertThat(text(page, "#headline")).endsWith("Not this time");
        assertThat(page.querySelectorAll("#next")).isEmpty();

        page = click(page, "#finish");
        assertThat(text(page, "#headline")).isEqualTo("You got 1 of 3 right");
        assertThat(texts(page, "#guesses thead b")).containsExactly("1 / 3", "2 / 3");
        assertThat(text(click(page, "#guesses tr:nth-child(2) a"), ".wrong .why"))
                .contains("the other way round");
    }

    @Test
    void thePictureMarksTheAnswerAndTheWrongGuess() throws IOException {
        HtmlPage page = guess(app.open(route + "/practice?step=4"), "east", "move");
        assertThat(texts(page, ".before .chosen ~ .role")).containsExactly("west");
        assertThat(texts(page, ".before .changed ~ .role")).containsExactly("east");
        assertThat(texts(page, ".after .chosen ~ .role")).containsExactly("top");

        page = guess(app.open(tower + "/practice?step=2"), "4", "6");
        assertThat(texts(page, ".net .changed ~ text")).containsExactly("4", "D", "yours");
        assertThat(texts(page, ".net .chosen ~ .value")).containsExactly("6");
        assertThat(text(page, ".picture")).contains("C ↔ E");
    }

    @Test
    void aChosenStartAndLanguageLastWithoutCookies() throws IOException {
        HtmlPage page = app.open(tower + "/practice?start=a&lang=ko");
        page.getWebClient().getCookieManager().setCookiesEnabled(false);
        assertThat(text(page, "#headline")).endsWith("1번 주사위의 A면을 바닥에 둡니다.");

        page = guess(page, "6", "4");
        assertThat(text(page, "#headline")).endsWith("정답입니다!");
        assertThat(text(page, "#aside")).contains("쿠키");
        assertThat(click(page, "#next").getUrl().getQuery()).isEqualTo("start=A&step=1&lang=ko");
    }

    @Test
    void neitherAReloadNorASecondTryRaisesTheScore() throws IOException {
        HtmlPage right = guess(app.open(route + "/practice"), "east", "move");
        right = (HtmlPage) right.refresh();
        assertThat(text(right, "#score b")).isEqualTo("1 / 1");

        HtmlPage wrong = guess(click(right, "#next"), "top", "none");
        wrong.getEnclosingWindow().getHistory().back();
        HtmlPage again = (HtmlPage) wrong.getEnclosingWindow().getEnclosedPage();
        again = guess(again, "east", "move");
        assertThat(text(again, "#headline")).isEqualTo("Step 2 of 9 Right!");
        assertThat(text(again, "#aside")).endsWith("Only your first answer counts.");
        assertThat(text(again, "#score b")).isEqualTo("1 / 2");
    }

    @Test
    void namingTheBestStartDoesNotMakeANewQuestionButAnotherStartDoes() throws IOException {
        HtmlPage page = guess(app.open(tower + "/practice"), "1", "1");
        page = guess(goTo(page, tower + "/practice?start=D"), "4", "6");
        assertThat(text(page, "#score b")).isEqualTo("0 / 1");
        page = guess(goTo(page, tower + "/practice?start=A"), "6", "4");
        assertThat(text(page, "#score b")).isEqualTo("1 / 2");
    }

    @Test
    void aScoreBelongsToOnePersonAndOneLinkUntilItIsCleared() throws IOException {
        HtmlPage page = guess(app.open(route + "/practice?step=3"), "blocked", "none");
        assertThat(text(app.open(route + "/practice?step=4"), "#score b")).isEqualTo("0 / 0");
        assertThat(text(goTo(page, app.submit("1 1 0 0 5\n0\n1 2 3 4 1") + "/practice"), "#score b"))
                .isEqualTo("0 / 0");

        page = goTo(page, route + "/practice?step=9");
        assertThat(text(page, "#headline")).isEqualTo("You got 1 of 1 right");
        page = click(page, "#restart");
        assertThat(text(page, "#score b")).isEqualTo("0 / 0");
        assertThat(text(page, "#headline")).startsWith("Step 1 of 9");
    }

    @Test
    void practiceBeginsAtTheFirstStepOfTheStartOnShow() throws IOException {
        HtmlPage page = click(app.open(tower + "?start=B&step=4"), "#practice");
        assertThat(text(page, "#headline")).isEqualTo("Step 1 of 5 Die 1 lies on face B.");
    }

    /** On a board of one cell every command is blocked. */
    @ParameterizedTest
    @CsvSource({"5, 85, 5", "83, 90, 73"})
    void theScoreCountsEveryAnswerOfALongSittingAndKeepsTheMisses(int misses, int steps, int missesListed) {
        String path = app.submit("1 1 0 0 " + steps + "\n0\n" + "1 ".repeat(steps)) + "/practice";
        String cookie = "guesses=";
        for (int step = 0; step < steps; step++) {
            String guess = "change=none&face=" + (step < misses ? "top" : "blocked");
            HttpResponse<String> reply = app.send(
                    app.request(path + "?step=" + step, "Cookie", cookie, "Content-Type", Client.FORM)
                            .POST(BodyPublishers.ofString(guess)),
                    BodyHandlers.ofString());
            cookie = header(reply, "Set-Cookie").split(";", 2)[0];
        }

        String summary = app.get(path + "/summary", "Cookie", cookie).body();

        assertThat(summary)
                .contains("You got " + (steps - misses) + " of " + steps + " right", steps + " / " + steps)
                .doesNotContain("Not one slip");
        assertThat(summary.split("Wrong:", -1)).hasSize(missesListed + 1);
    }

    @Test
    void theLastStepOffersToBeginFromTheFirst() throws IOException {
        HtmlPage page = app.open(tower + "/practice?start=B&step=5");
        assertThat(text(page, "#headline")).startsWith("Step 5 is the last");
        assertThat(text(click(page, "#next"), "#headline")).endsWith("Die 1 lies on face B.");
    }

    /** The die stands at (2, 0): commands 1 and 3 roll it, with different results, and 2 and 4 are blocked. */
    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void aRollingQuestionDiffersOnlyInTheCommandThatItNames(String language) {
        List<String> pages = List.of("1 1 3", "2 3 3", "3 2 4", "4 4 1").stream()
                .map(rest -> "3 4 1 2 6 / 5 1 0 8 / 2 7 0 4 / 9 3 6 0 / 2 2 4 " + rest)
                .map(input -> question(input, "?step=3&lang=" + language))
                .toList();
        assertThat(pages).doesNotHaveDuplicates();
        assertThat(pages.stream().map(PracticeTest::withoutCommand).distinct()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void aRollingQuestionDiffersOnlyInTheCellAheadWhicheverWayItsValueGoes(String language) {
        String query = "?step=4&lang=" + language;
        String takes = question("1 6 0 0 5 / 0 7 0 0 0 88 / 1 1 1 1 1", query);
        String copies = question("1 6 0 0 5 / 0 7 0 0 0 0 / 1 1 1 1 1", query);
        assertThat(takes.replaceFirst("<text( [^>]*)>88<", "<text class=\"zero\"$1>0<"))
                .isEqualTo(copies);
    }

    /** The two second dice have other tops and best sides, which changes the totals of the starts too. */
    @ParameterizedTest
    @ValueSource(strings = {"step=1&start=A&lang=en", "step=1&start=A&lang=ko", "step=1&start=C"})
    void aStackingQuestionDiffersOnlyInTheNumbersOnItsNet(String query) {
        String one = question("3 / 1 2 3 4 5 6 / 6 1 2 3 4 5 / 1 2 3 4 5 6", "?" + query);
        String other = question("3 / 1 2 3 4 5 6 / 2 6 3 1 5 4 / 6 5 4 3 2 1", "?" + query);
        assertThat(one).isNotEqualTo(other);
        assertThat(withoutNetValues(one)).isEqualTo(withoutNetValues(other));
    }

    @ParameterizedTest
    @CsvSource({
        "?step=10, 404",
        "?step=99999999999999999999, 404",
        "?step=-1, 400",
        "?start=A, 400",
        "/summary?step=x, 400",
        "/answer, 400",
        "/answer?face=top, 400",
        "/answer?face=up&change=none, 400",
        "/answer?face=top&face=east&change=none, 400",
        "/answer?step=9&face=top&change=none, 404",
        "/restart, 405"
    })
    void aBadAddressGetsItsStatus(String rest, int status) {
        assertThat(app.get(route + "/practice" + rest).statusCode()).isEqualTo(status);
    }

    @Test
    void aBadGuessIsRefusedAndNotCounted() {
        HttpResponse<String> reply = app.post(tower + "/practice", "top", "7", "side", "6");
        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.body()).contains("Expected: 1, 2, 3, 4, 5, 6");
        assertThat(header(reply, "Set-Cookie")).isEmpty();
        assertThat(app.post(tower + "/practice?step=5", "top", "1", "side", "6").statusCode())
                .isEqualTo(404);
    }

    @Test
    void aDamagedCookieKeepsItsSoundGuesses() {
        String sound = "step=3&face=blocked&change=none";
        String cookie = String.join("|", "%zz", "", "step=77&face=top&change=none", "step=1&face=7", sound, sound);
        assertThat(app.get(route + "/practice", "Cookie", "guesses=" + cookie).body())
                .contains("<b>1 / 1</b>");
    }

    @Test
    void aLongSittingAtTheEndOfTheLongestRunKeepsItsCookieAndPagesSmall() {
        String path = app.submit(Inputs.randomRoute(5, 30, 30, 1_000_000, 99)) + "/practice";
        String cookie = "guesses=";
        String answer = "";
        for (int step = 1_000_000 - 85; step < 1_000_000; step++) {
            HttpResponse<String> reply = app.send(
                    app.request(path + "?step=" + step, "Cookie", cookie, "Content-Type", Client.FORM)
                            .POST(BodyPublishers.ofString("face=blocked&change=none")),
                    BodyHandlers.ofString());
            assertThat(header(reply, "Set-Cookie")).hasSizeLessThan(4096);
            cookie = header(reply, "Set-Cookie").split(";", 2)[0];
            answer = header(reply, "Location");
        }
        assertThat(app.get(answer, "Cookie", cookie).body()).contains("Step 1,000,000 of 1,000,000");
        String summary = app.get(path + "/summary?lang=ko", "Cookie", cookie).body();
        assertThat(summary).contains("85문제 중", "80개까지만", "1,000,000단계");
        assertThat(summary.getBytes(UTF_8)).hasSizeLessThan(150_000);
    }

    private String question(String input, String query) {
        String path = app.submit(Inputs.lines(input));
        HttpResponse<String> reply = app.get(path + "/practice" + query);
        assertThat(reply.body()).contains("id=\"guess\"");
        return reply.body().replace(path, "/r/ID");
    }

    /** Takes out the prompt, and the caption and compass that stand before the cube in its panel. */
    private static String withoutCommand(String page) {
        return page.replaceFirst("<span>(Command \\d: \\w+|다음 명령은 \\d, .쪽입니다)\\.</span>", "")
                .replaceFirst("(Command|명령): \\d</text>.*?<g class=\"rests\">", "");
    }

    private static String withoutNetValues(String page) {
        int net = page.lastIndexOf("<svg");
        return page.substring(0, net)
                + page.substring(net).replaceAll("\\b([A-F]) \\d", "$1").replaceAll("(class=\"value\"[^>]*>)\\d", "$1");
    }

    private static HtmlPage guess(HtmlPage page, String first, String second) throws IOException {
        click(page, "fieldset:first-child [value='" + first + "']");
        click(page, "fieldset:last-child [value='" + second + "']");
        return click(page, "#check-guess");
    }

    private HtmlPage goTo(HtmlPage from, String path) throws IOException {
        return from.getWebClient().getPage(app.url(path));
    }

    private static List<String> texts(HtmlPage page, String selector) {
        return page.querySelectorAll(selector).stream()
                .map(DomNode::getTextContent)
                .toList();
    }
}
