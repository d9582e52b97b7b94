package dicelab.web;

import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.cli.Running;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.util.List;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakePagesTest {
    private final Client app = Running.shared();

    @ParameterizedTest
    @CsvSource({"stacking, ko, 5", "stacking, en, 5", "rolling, ko, 8", "rolling, en, 8"})
    void eachMistakeHasItsTextsAndASmallExampleThatOpens(String id, String language, int mostSteps) throws IOException {
        Puzzle puzzle = Registry.PUZZLES.find(id).orElseThrow();
        List<Mistake> mistakes = puzzle.catalogue().mistakes();
        HtmlPage list = app.open("/" + id + "/mistakes?lang=" + language);
        assertThat(list.querySelectorAll("#mistakes li")).hasSameSizeAs(mistakes);
        for (Mistake mistake : mistakes) {
            HtmlPage page = click(list, "#mistakes a[href$='/" + mistake.id() + "']");
            assertThat(text(page, "#tempting p")).matches(language.equals("ko") ? ".*니다\\." : "[^가-힣]+\\.");
            assertThat(page.querySelector(".listing.wrong pre").getTextContent())
                    .isNotEqualTo(page.querySelector(".listing.right pre").getTextContent());
            assertThat(page.querySelectorAll(".specimen .differs")).isNotEmpty();

            Input example =
                    Inputs.read(puzzle, page.querySelector(".specimen pre").getTextContent());
            assertThat(example.steps()).isLessThanOrEqualTo(mostSteps);
            assertThat(example.pastJudgeLimits()).isEmpty();
            assertThat(mistake.outputs(example).get(0)).isNotEqualTo(example.outputBytes());
            assertThat(click(page, ".specimen button").getUrl().getPath()).isEqualTo(app.submit(Inputs.text(example)));
        }
    }
}
