package dicelab.web;

import static dicelab.web.Client.text;
import static dicelab.web.JourneyTest.click;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MistakePagesTest {
    private final Client app = Running.shared();

    /** An example must be small enough to follow by hand. A puzzle may have its own bound: three grids take 18 steps at least. */
    private static final Map<String, Integer> OWN_BOUNDS = Map.of("stacking", 5, "nets", 24, "folding", 10);

    /** A value must be picked up, written to a cell, picked up again and brought to the top. */
    private static final Map<String, Integer> LONGER = Map.of("zero-cell-not-written", 9);

    static Stream<Arguments> catalogues() {
        return UnderTest.idsOffering(Feature.MISTAKES).stream()
                .flatMap(id -> Stream.of(Arguments.of(id, "en"), Arguments.of(id, "ko")));
    }

    @ParameterizedTest
    @MethodSource("catalogues")
    void eachMistakeHasItsTextsAndASmallExampleThatOpens(String id, String language) throws IOException {
        Puzzle puzzle = UnderTest.puzzle(id);
        int mostSteps = OWN_BOUNDS.getOrDefault(id, 8);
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
            assertThat(example.steps())
                    .as(mistake.id())
                    .isLessThanOrEqualTo(LONGER.getOrDefault(mistake.id(), mostSteps));
            assertThat(example.pastJudgeLimits()).isEmpty();
            assertThat(mistake.outputs(example)).anyMatch(output -> !Arrays.equals(output, example.outputBytes()));
            HtmlPage stepper = click(page, ".specimen button");
            assertThat(stepper.getUrl().getPath()).isEqualTo(app.submit(example));
            assertThat(stepper.querySelectorAll("#to-slip[aria-current]"))
                    .as(mistake.id())
                    .hasSize(1);
            assertThat(puzzle.catalogue()
                            .model(List.of(mistake.id()))
                            .orElseThrow()
                            .tokens(example))
                    .as("the form of %s that mistake= runs", mistake.id())
                    .isEqualTo(new MistakeNotes(puzzle, mistake).model().tokens(example));
        }
    }
}
