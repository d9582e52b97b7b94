package dicelab.web;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.puzzle.Input;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Making new links from a result, in a browser without JavaScript. */
class WhatIfTest {
    private final Client app = Running.shared();
    private final String route = app.submit(Inputs.ROUTE);
    private final String tower = app.submit(Inputs.TOWER);

    @ParameterizedTest
    @CsvSource({
        "east, 1, Rolled east",
        "west, 2, Rolled west",
        "north, 3, Rolling north would",
        "south, 4, Rolled south"
    })
    void anArrowAddsItsCommandAndOpensAtIt(String arrow, int command, String sentence) throws IOException {
        HtmlPage page = click(app.open(route + "?step=2"), "#what-if ." + arrow);

        String longer = Inputs.ROUTE.replace("1 2 9", "1 2 10").strip() + " " + command;
        assertThat(page.getUrl().toString()).endsWith(app.submit(longer) + "?step=10#picture");
        assertThat(text(page, "#sentence")).startsWith(sentence);
        assertThat(app.get(route + "/input.txt").body()).isEqualTo(Inputs.ROUTE);
        assertThat(text(app.open(route), "#answer")).isEqualTo("0 0 0 0 9 0 6 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 3 1 6 5 4", "231654", " 2, 3,1 ,6\t5 4 ", "２３１６５４", "231 654"})
    void aTypedDieGoesOnTopAndTheStartIsKept(String die) throws IOException {
        HtmlPage page = send(app.open(tower + "?start=B"), "#what-if-with", die);

        String taller = "6" + Inputs.TOWER.substring(1) + "2 3 1 6 5 4\n";
        assertThat(page.getUrl().toString()).endsWith(app.submit(taller) + "?start=B&step=6#picture");
        assertThat(app.get(tower + "/input.txt").body()).isEqualTo(Inputs.TOWER);
    }

    @Test
    void aRandomDieGoesOnTop() throws IOException {
        HtmlPage page = click(app.open(tower), "#what-if-any-die button");
        assertThat(text(page, "#sentence")).startsWith("Die 6 must have");
        assertThat(inputOf(page)).startsWith("6" + Inputs.TOWER.substring(1)).hasLineCount(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2 3 4 5        | A die needs six numbers, not 5.
            1234561          | A die needs six numbers, not 7.
            1 2 3 4 5 16     | Face F is “16”, which is not a number from 1 to 6.
            123450           | Face F is “0”, which is not a number from 1 to 6.
            1 "><b> 3 4 5 6  | Face B is “"><b>”, which is not a number from 1 to 6.
            1 2 2 4 4 6      | Faces B and C both show 2, and no face shows 3, 5.
            """)
    void aBadDieComesBackToBeMended(String die, String problem) throws IOException {
        HtmlPage page = send(app.open(tower + "?start=E"), "#what-if-with", die);
        assertThat(page.getWebResponse().getStatusCode()).isEqualTo(422);
        assertThat(text(page, "#problem a[href='#what-if-with']")).isEqualTo(problem);
        assertThat(page.<HtmlInput>querySelector("[aria-invalid]").getValue()).isEqualTo(die);

        assertThat(send(page, "#what-if-with", "123456").getUrl().getQuery()).isEqualTo("start=E&step=6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "5", "11", "east", "random"})
    void aBadCommandIsRefused(String command) {
        HttpResponse<String> reply = app.post(route + "/extend?lang=ko", "with", command);
        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains("올바른 명령이 아닙니다.");
    }

    @Test
    void aRandomInputHasTheChosenSizeAndIsNewEachTime() throws IOException {
        HtmlPage one = send(app.open(route + "?step=4"), "#what-if-size", "37");
        assertThat(text(one, "h1")).startsWith("Rolling").endsWith("37 commands");
        assertThat(text(one, "#sentence")).startsWith("The die starts");
        assertThat(inputOf(send(app.open(route), "#what-if-size", "37"))).isNotEqualTo(inputOf(one));
        assertThat(inputOf(send(app.open(tower), "#what-if-size", "1"))).matches("1\n([1-6] ){5}[1-6]\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-3", "2.5", "1000001", "99999999999999999999", "ten"})
    void aBadSizeComesBackToBeMended(String size) {
        HttpResponse<String> reply = app.post(tower + "/random", "size", size);
        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body())
                .contains("not a whole number from 1 to 1,000,000")
                .containsPattern("id=\"what-if-size\"[^>]*value=\"" + size + "\"[^>]*aria-invalid");
    }

    @Test
    void aRunCanGrowToTheLimitAndNoFurther() {
        assertThat(app.open(route).<HtmlInput>querySelector("#what-if-size").getMax())
                .isEqualTo("" + Input.MAX_STEPS);
        String nearly = header(app.post(route + "/random", "size", "" + (Input.MAX_STEPS - 1)), "Location");
        String full = header(app.post(nearly + "/extend", "with", "1"), "Location");
        assertThat(full).endsWith("?step=1000000#picture");

        HttpResponse<String> reply = app.post(full.replaceFirst("\\?.*", "/extend"), "with", "1");
        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains("already has 1,000,000 steps");
    }

    @Test
    void aFullStoreSaysSoAndKeepsWhatWasTyped(@TempDir Path folder) throws IOException {
        try (Running small = new Running("--data", folder.toString(), "--max-store-mb", "1")) {
            Client client = small.client();
            HtmlPage page = send(client.open(client.submit(Inputs.TOWER)), "#what-if-size", "900000");
            assertThat(page.getWebResponse().getStatusCode()).isEqualTo(507);
            assertThat(text(page, "#problem")).startsWith("The store is full");
            assertThat(page.<HtmlInput>querySelector("#what-if-size").getValue())
                    .isEqualTo("900000");
            assertThat(text(click(page, ".lead a"), "#answer")).isEqualTo("29");
        }
    }

    @Test
    void anUnknownLinkOrAPlainVisitMakesNothing() {
        assertThat(app.post("/r/222222222222/extend", "with", "1").statusCode()).isEqualTo(404);
        assertThat(app.post("/r/222222222222/random", "size", "1").statusCode()).isEqualTo(404);
        assertThat(app.get(route + "/extend?with=1").statusCode()).isEqualTo(405);
    }

    @Test
    void theCardLeadsToTheEditorAndSharesNoIdOrFieldWithItsPage() throws IOException {
        for (String path : List.of(route, tower)) {
            HtmlPage page = app.open(path);
            assertThat(page.querySelectorAll("[id]").stream().map(node -> ((HtmlElement) node).getId()))
                    .doesNotHaveDuplicates();
            assertThat(page.querySelectorAll("#what-if [name]").stream()
                            .map(node -> ((HtmlElement) node).getAttribute("name")))
                    .containsOnly("with", "size");
            assertThat(click(page, "#edit").querySelector("#input").getTextContent())
                    .isEqualTo(inputOf(page));
        }
    }

    private static HtmlPage send(HtmlPage page, String field, String value) throws IOException {
        HtmlInput input = page.querySelector(field);
        input.setValue(value);
        return input.getEnclosingForm().<HtmlElement>querySelector("button").click();
    }

    private String inputOf(HtmlPage page) {
        return app.get(page.getUrl().getPath() + "/input.txt").body();
    }
}
