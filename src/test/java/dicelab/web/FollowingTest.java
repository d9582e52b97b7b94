package dicelab.web;

import static dicelab.web.Client.text;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Outcome;
import dicelab.cli.Running;
import dicelab.diagnosis.ExposingInputs;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.puzzle.TokenModel;
import dicelab.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.htmlunit.html.HtmlAnchor;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mistaken program beside the right one, and a student's own by its dbg lines. */
class FollowingTest {
    private static final String ROUTE = "2 3 0 0 8 / 0 4 7 / 5 2 9 / 1 1 1 4 4 2 2 3";
    private static final String LOSES_A_FACE =
            "dbg 0 1 [0, 4, 0, 0, 0, 0]\n0\ndbg 0 2 [0, 7, 0, 0, 0, 4]\n0\ndbg 1 2 [0, 9, 7, 0, 0, 0]\n0\n77\n78\n79\n";

    private final Client app = Running.shared();

    @Test
    void aWrongValueIsFollowedFromTheSlipToTheLineThatPrintsIt() {
        String result = app.submit(Inputs.lines("2 4 0 0 7 / 0 5 0 0 / 0 0 0 0 / 1 4 2 3 1 1 1"));
        List<String> sentences = IntStream.of(0, 1, 2, 5, 6, 7)
                .mapToObj(
                        step -> text(app.open(result + "?lang=en&mistake=cell-not-cleared&step=" + step), "#sentence"))
                .toList();
        assertThat(sentences)
                .containsExactly(
                        "Before the first command: the two programs agree.",
                        "Command 1 (east): here is the slip: cell (0, 1) holds 5 instead of 0. Follow the ◆.",
                        "Command 2 (south): the ◆ stays where it is: cell (0, 1) holds 5 instead of 0.",
                        "Command 5 (east): the ◆ moves on from cell (0, 1). Now the bottom face holds 5 instead of 0.",
                        "Command 6 (east): the ◆ moves on from the bottom face. Now the west face holds 5 instead of 0.",
                        "Command 7 (east): the ◆ comes up from the west face to the top. The mistaken program prints 5 instead of 0.");
    }

    @Test
    void theBarLeadsToTheSlipAndTheWrongLineInEveryView() {
        String result = app.submit(Inputs.lines(ROUTE));
        for (String view : List.of("", "&view=present", "&view=embed")) {
            HtmlPage page = app.open(result + "?lang=en&mistake=prints-when-blocked" + view);
            assertThat(text(page, "#to-slip")).isEqualTo("The slip: step 3");
            HtmlAnchor link = page.querySelector("#to-wrong-line");
            assertThat(text(app.open(link.getHrefAttribute()), "#sentence"))
                    .startsWith("Command 3 (east)")
                    .contains("prints 0 instead of nothing");
        }
    }

    @Test
    void saysWhenAnInputHidesTheMistakeOrTheProgramCrashes() {
        String result = app.submit(Inputs.lines(ROUTE));
        assertThat(text(app.open(result + "?lang=en&mistake=start-swapped"), "#not-shown"))
                .contains("does not show");
        String edge = app.submit(Inputs.lines("1 1 0 0 3 / 0 / 2 2 2"));
        HtmlPage crashed = app.open(edge + "?lang=en&mistake=rolls-off-board&step=3");
        assertThat(text(crashed, "#to-wrong-line")).isEqualTo("The crash: step 2");
        assertThat(text(crashed, "#sentence")).endsWith("crashed at command 2.");
    }

    @Test
    void mistakesThatAreUnknownOrCannotGoTogetherAreRefused() {
        String result = app.submit(Inputs.lines(ROUTE));
        assertThat(app.get(result + "?mistake=start-swapped,cell-not-cleared").statusCode())
                .isEqualTo(200);
        assertThat(app.get(result + "?mistake=never-four").statusCode()).isEqualTo(400);
        assertThat(app.get(result + "?mistake=start-swapped,start-ignored").statusCode())
                .isEqualTo(400);
        assertThat(app.post("/rolling/mistakes/never-four/example").statusCode())
                .isEqualTo(404);
    }

    /** Steps past many checkpoints must show what a run from the start prints. */
    @Test
    void aLateStepShowsWhatTheMistakenProgramPrintsThere() {
        Input tower = Inputs.read(Inputs.STACKING, Inputs.randomTower(3, 2_500));
        String printed = String.format(
                Locale.ENGLISH,
                "%,d",
                Inputs.STACKING
                        .catalogue()
                        .model(List.of("side-not-reset"))
                        .orElseThrow()
                        .output(tower)[0]);
        assertThat(text(app.open(app.submit(tower) + "?lang=en&mistake=side-not-reset&step=2500"), "#sentence"))
                .contains("prints " + printed + " instead");

        Input route = Inputs.read(Inputs.ROLLING, Inputs.randomRoute(3, 9, 9, 2_500, 9));
        List<String> ids = List.of("prints-when-blocked", "cell-not-cleared");
        Model model = Inputs.ROLLING.catalogue().model(ids).orElseThrow();
        int[] lines = model.output(route);
        Solution solution = route.solve();
        SideBySide both = model.beside(Inputs.ROLLING.catalogue().faultless(), solution);
        for (int step = 2_200; step <= 2_500; step++) {
            String figure = both.at(solution, null, step, false)
                    .figure()
                    .apply(Language.EN)
                    .html();
            assertThat(figure.substring(figure.lastIndexOf("Prints "))).startsWith("Prints " + lines[step - 1] + "<");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rolling", "stacking"})
    void everyMistakeHasAFreshInputThatShowsItAtEveryStep(String id) {
        Puzzle puzzle = UnderTest.puzzle(id);
        for (Mistake mistake : puzzle.catalogue().mistakes()) {
            Model model = puzzle.catalogue().model(List.of(mistake.id())).orElseThrow();
            Solution solution = ExposingInputs.find(puzzle, model, new Chance(5))
                    .orElseThrow()
                    .solve();
            SideBySide both = model.beside(puzzle.catalogue().faultless(), solution);
            assertThat(both.course().shows())
                    .as(mistake.id())
                    .isGreaterThanOrEqualTo(both.course().slip());
            for (int step = 0; step <= solution.input().steps(); step++) {
                Exhibit shown =
                        both.at(solution, solution.starts().stream().findFirst().orElse(null), step, false);
                assertThat(shown.sentence().in(Language.KO)
                                + shown.figure().apply(Language.KO).html())
                        .doesNotContain("null", "{");
            }
        }
        String opened = Client.header(
                app.post(
                        "/" + id + "/mistakes/"
                                + puzzle.catalogue().mistakes().get(0).id() + "/example",
                        "fresh",
                        "true",
                        "view",
                        "present"),
                "Location");
        assertThat(opened).contains("view=present");
        assertThat(app.open(opened).querySelectorAll("#to-wrong-line")).hasSize(1);
    }

    @Test
    void aModelOfTokensNeedsNoCodeOfItsOwn() {
        Solution solution = Inputs.read(Inputs.ROLLING, ROUTE).solve();
        Model real = Inputs.ROLLING.catalogue().model(List.of("prints-bottom")).orElseThrow();
        TokenModel plain = new TokenModel() {
            @Override
            public List<String> tokens(Input input) {
                return real.tokens(input);
            }

            @Override
            public Slip slip(Input input) {
                return real.slip(input);
            }
        };
        SideBySide both = plain.beside(Inputs.ROLLING.catalogue().faultless(), solution);
        assertThat(both.course()).isEqualTo(new SideBySide.Course(SideBySide.Outcome.WRONG_OUTPUT, null, 1, 1));
        Exhibit later = both.at(solution, null, 2, false);
        assertThat(later.sentence().in(Language.EN)).endsWith("went wrong at step 1.");
        assertThat(later.figure().apply(Language.EN).html()).contains("≠ 4");
    }

    @Test
    void aDiagnosisOpensItsSlipWithTheMistakeRunning() {
        HtmlAnchor link = app.open(diagnosis("0 0 0 0 0 0 9 0")).querySelector(".slip-link");
        assertThat(link.getHrefAttribute()).contains("mistake=prints-when-blocked", "step=3");
    }

    @Test
    void aProgramThatNothingExplainsIsOfferedALineAndThenFollowedByIt(@TempDir Path folder) throws IOException {
        HtmlPage offer = app.open(diagnosis("0 0 0 77 78 79") + "?lang=en");
        assertThat(offer.querySelectorAll(".snippets code"))
                .hasSize(6)
                .allMatch(code -> code.getTextContent().contains("dbg"));

        String followed = diagnosis(LOSES_A_FACE);
        HtmlPage page = app.open(followed + "?lang=en");
        assertThat(text(page, "#states figcaption")).startsWith("Command 4 (south), dbg line 3");
        assertThat(text(page, "#verdict")).isEqualTo("Your dbg lines first go wrong at command 4");
        assertThat(page.querySelectorAll(".snippets")).isEmpty();
        assertThat(app.get(followed + "/report.json").body()).contains("\"firstWrongState\":4");

        String input =
                Files.writeString(folder.resolve("in"), Inputs.lines(ROUTE)).toString();
        String output = Files.writeString(folder.resolve("out"), LOSES_A_FACE).toString();
        assertThat(Outcome.of("check", "rolling", input, output).out()).contains("which has been the west face so far");
    }

    private String diagnosis(String output) {
        return Client.header(app.post(app.submit(Inputs.lines(ROUTE)) + "/check", "output", output), "Location");
    }
}
