package dicelab.web;

import static dicelab.web.Client.text;
import static dicelab.web.LessonTest.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The worksheet, in a browser without JavaScript. */
class WorksheetTest {
    private final Client app = Running.shared();

    @Test
    void aSmallInputIsWholeAndItsAnswersAreOnlyInTheKey() throws IOException {
        String path = app.submit(Inputs.ROUTE);
        HtmlPage page = app.open(path).<DomElement>querySelector("#worksheet").click();

        assertThat(texts(page, ".name-line span")).containsExactly("Name", "Date");
        assertThat(page.querySelector("#sheet pre").getTextContent()).isEqualTo(Inputs.ROUTE);
        assertThat(texts(page, "#sheet tr:not(.before) td:not(.given), #sheet dd"))
                .hasSize(9 * 11 + 1)
                .containsOnly("");
        assertThat(text(page, "#key dd")).isEqualTo("0 0 0 0 9 0 6 0");
        assertThat(Pupil.rows(page, "#key").get(4)).endsWith("blocked");
        assertThat(page.querySelectorAll(".stretch, #later")).isEmpty();
        HtmlPage result = page.<DomElement>querySelector("#back").click();
        assertThat(result.getUrl().getPath()).isEqualTo(path);
    }

    @ParameterizedTest
    @CsvSource({"'', D, 29", "?start=a, A, 27", "?start=F, F, 28"})
    void theSheetFollowsTheStart(String query, String start, String total) {
        HtmlPage page = app.open(app.submit(Inputs.TOWER) + "/worksheet" + query);

        assertThat(text(page, ".instructions")).startsWith("Put face " + start + " of die 1 at the bottom.");
        assertThat(Pupil.rows(page, "#key")).isEqualTo(Pupil.stack(page));
        assertThat(Pupil.rows(page, "#key").get(5)).endsWith(total);
        assertThat(texts(page, "#key dd")).containsExactly("27", "28", "28", "29", "28", "28", "29");
    }

    @Test
    void aTallTowerIsWorkedSheetBySheet() throws IOException {
        String path = app.submit(Inputs.randomTower(3, 45));
        HtmlPage page = app.open(path + "/worksheet?start=B");

        for (String steps : List.of("1 to 20", "21 to 40", "41 to 45")) {
            assertThat(text(page, "#sheet .stretch")).contains("steps " + steps + " of 45");
            assertThat(text(page, ".instructions")).contains("face B");
            List<List<String>> worked = Pupil.stack(page);
            assertThat(Pupil.rows(page, "#key")).isEqualTo(worked);
            assertThat(texts(page, "#net .value"))
                    .containsExactlyInAnyOrderElementsOf(worked.get(1).subList(1, 7));
            long sixes = worked.stream()
                    .skip(1)
                    .filter(row -> row.get(9).startsWith("6"))
                    .count();
            assertThat(text(page, "#key dd")).isEqualTo(Long.toString(sixes));
            DomElement later = page.querySelector("#later");
            assertThat(later == null).isEqualTo(steps.endsWith("45"));
            page = later == null ? page : later.click();
        }
        assertThat(app.get(path + "/steps.csv?start=B").body())
                .endsWith("," + text(page, "#key tbody tr:last-child td:last-child") + "\n");
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "2, 2, 3", "3, 8, 8", "4, 1, 30", "5, 20, 20"})
    void everySheetOfARouteGivesAllThatIsNeededToWorkIt(int seed, int rows, int columns) throws IOException {
        assertWorkable(Inputs.randomRoute(seed, rows, columns, 70, 99));
    }

    @Test
    void aSheetEndsBeforeTheDieLeavesItsPicture() throws IOException {
        String straight = Inputs.lines("1 16 0 0 16 / 0 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 / 1" + " 1".repeat(15));

        assertThat(text(app.open(app.submit(straight) + "/worksheet"), ".stretch"))
                .contains("steps 1 to 6 of 16");
        assertWorkable(straight);
    }

    @Test
    void theFormChoosesAStretchAndKeepsTheStartAndTheLanguage() throws IOException {
        HtmlPage page = app.open(app.submit(Inputs.randomTower(3, 45)) + "/worksheet?start=E&lang=ko");

        page.<HtmlInput>querySelector("#step").setValue("30");
        page = page.<DomElement>querySelector(".desk form button").click();

        assertThat(text(page, ".stretch")).startsWith("전체 45단계 중 31~45단계");
        assertThat(text(page, ".instructions")).contains("E면");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theLargestInputsMakeASmallPage(boolean stacking) {
        String path = app.submit(
                stacking ? Inputs.randomTower(1, 1_000_000) : Inputs.randomRoute(1, 1_000, 1_000, 1_000_000, 99));

        for (String query : List.of("?lang=ko", "?lang=en&step=999980", "?lang=en&step=1000000")) {
            HtmlPage page = app.open(path + "/worksheet" + query);
            assertThat(page.getWebResponse().getContentAsString().getBytes(StandardCharsets.UTF_8).length)
                    .isLessThan(150_000);
            assertThat(text(page, "#sheet .stretch")).contains("1,000,000");
        }
    }

    @Test
    void everyExampleHasASheetThatLeavesToTheReaderWhatTheKeyFillsIn() {
        for (Puzzle puzzle : UnderTest.offering(Feature.WORKSHEET)) {
            for (Input input : UnderTest.examples(puzzle)) {
                HtmlPage page = app.open(app.submit(input) + "/worksheet");
                String worked = " tr:not(.before) td:not(.given)";

                assertThat(texts(page, "#sheet" + worked)).containsOnly("");
                assertThat(texts(page, "#key" + worked)).anyMatch(cell -> !cell.isEmpty());
            }
        }
    }

    @Test
    void badLinksAreRefused() {
        String tower = app.submit(Inputs.TOWER) + "/worksheet";

        assertThat(app.get(tower + "?start=G").statusCode()).isEqualTo(400);
        assertThat(app.get(tower + "?step=6").statusCode()).isEqualTo(404);
        assertThat(app.get(app.submit(Inputs.ROUTE) + "/worksheet?start=A").statusCode())
                .isEqualTo(400);
        assertThat(app.get("/r/222222222222/worksheet").statusCode()).isEqualTo(404);
    }

    /** Works every sheet in turn. Together they must print the judge's output. */
    private void assertWorkable(String route) throws IOException {
        StringBuilder printed = new StringBuilder();
        HtmlPage page = app.open(app.submit(route) + "/worksheet");
        while (page != null) {
            assertThat(Pupil.rows(page, "#key")).isEqualTo(Pupil.roll(page));
            String output = text(page, "#key dd");
            printed.append(output.equals("nothing") ? "" : output.replace(' ', '\n') + "\n");
            DomElement later = page.querySelector("#later");
            page = later == null ? null : later.click();
        }
        assertThat(printed).hasToString(Inputs.output(Inputs.read(Inputs.ROLLING, route)));
    }
}
