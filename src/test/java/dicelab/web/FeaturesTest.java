package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.UnderTest;
import dicelab.cli.Outcome;
import dicelab.cli.Running;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.DomNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Routes, links and commands exist for what a puzzle declares, and for nothing else. */
class FeaturesTest {
    private final Client app = Running.shared();

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void aFeatureHasItsRoutesAndLinksOnlyIfDeclared(String id) {
        Puzzle puzzle = UnderTest.puzzle(id);
        String result = app.submit(UnderTest.example(puzzle));
        Set<String> linked = linksOn(Pages.ofPuzzle(app, puzzle));

        for (Feature feature : Feature.values()) {
            for (String path : paths(feature, "/" + id, result)) {
                int status = (path.matches(".*/(extend|random)") ? app.post(path) : app.get(path)).statusCode();

                assertThat(status).as(path).isLessThan(500);
                assertThat(status != 404).as("%s gave %d", path, status).isEqualTo(puzzle.offers(feature));
                assertThat(linked.contains(path)).as("a link to " + path).isEqualTo(puzzle.offers(feature));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void codeIsOfferedOnlyIfDeclared(String id) {
        Puzzle puzzle = UnderTest.puzzle(id);
        String result = app.submit(UnderTest.example(puzzle));

        assertThat(app.get(result).body().contains("code=java")).isEqualTo(puzzle.offers(Feature.CODE));
        assertThat(app.get(result + "?code=java").statusCode()).isEqualTo(puzzle.offers(Feature.CODE) ? 200 : 400);
        assertThat(app.get(result + "?code=cobol").statusCode()).isEqualTo(400);
    }

    @Test
    void aPuzzleWithNoGeneratorHasNoCommandThatNeedsOne(@TempDir Path folder) {
        Path zip = folder.resolve("pack.zip");
        List<String> without = UnderTest.ids().stream()
                .filter(id -> !UnderTest.puzzle(id).offers(Feature.GENERATOR))
                .toList();

        assertThat(without)
                .isNotEmpty()
                .allSatisfy(id -> assertThat(List.of(
                                Outcome.of(UnderTest.PUZZLES, "generate", id),
                                Outcome.of(UnderTest.PUZZLES, "pack", id, zip.toString()),
                                Outcome.of(UnderTest.PUZZLES, "test", id, "--", "no-such-program")))
                        .allSatisfy(outcome -> {
                            assertThat(outcome.status()).isEqualTo(2);
                            assertThat(outcome.out()).isEmpty();
                            assertThat(outcome.err()).contains(id);
                        }));
        assertThat(zip).doesNotExist();
    }

    private static List<String> paths(Feature feature, String home, String result) {
        return switch (feature) {
            case MISTAKES -> List.of(home + "/mistakes", home + "/checkup", home + "/checkup/1.in");
            case GENERATOR -> List.of(home + "/pack.zip", result + "/random");
            case LESSON -> List.of(home + "/lesson");
            case WORKSHEET -> List.of(result + "/worksheet");
            case PRACTICE -> List.of(result + "/practice", result + "/practice/summary");
            case WHAT_IF -> List.of(result + "/extend");
            case CODE -> List.of();
        };
    }

    /** Where the links and the forms lead, without their queries. */
    private Set<String> linksOn(List<String> pages) {
        Set<String> targets = new HashSet<>();
        for (String page : pages) {
            for (DomNode node : app.open(page).querySelectorAll("main [href], nav [href], [action]")) {
                DomElement link = (DomElement) node;
                targets.add(link.getAttribute(link.hasAttribute("href") ? "href" : "action")
                        .replaceFirst("[?#].*", ""));
            }
        }
        return targets;
    }
}
