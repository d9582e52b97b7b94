package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.HardInputs;
import dicelab.UnderTest;
import dicelab.cli.Running;
import dicelab.puzzle.Puzzle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every kind of page. */
class EveryPageTest {
    private static final Client APP = Running.shared();
    private static final List<String> PAGES = Pages.all(APP);

    static List<String> pages() {
        return PAGES;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itIsWholeInBothLanguagesWithNoInlineCodeAndNoIdTwice(String path) {
        HtmlPage korean = APP.open(Pages.withLanguage(path, "ko"));
        HtmlPage english = APP.open(Pages.withLanguage(path, "en"));

        for (HtmlPage page : List.of(korean, english)) {
            assertThat(page.getWebResponse().getStatusCode()).isEqualTo(200);
            // A reference solution may hold these, and is tested by running it.
            assertThat(page.getWebResponse()
                            .getContentAsString()
                            .replaceAll("(?s)<pre[^>]* class=\"source\".*?</pre>", ""))
                    .doesNotContain("??", "Message[", "[[", " th:")
                    .doesNotContainPattern("\\bnull\\b");
            assertThat(page.querySelectorAll("h1")).isNotEmpty();
            assertThat(page.querySelectorAll("script:not([src]), style, [style]"))
                    .isEmpty();
            assertThat(page.querySelectorAll("[id]"))
                    .map(element -> ((DomElement) element).getId())
                    .doesNotHaveDuplicates();
        }
        assertThat(Client.text(korean, "h1")).containsPattern("[가-힣]");
        assertThat(Client.text(english, "main")).doesNotContainPattern("[가-힣]");
    }

    @Test
    void everyLinkLeadsSomewhereInTheApp() {
        Set<String> targets = new TreeSet<>();
        for (String path : pages()) {
            for (DomNode link : APP.open(path).querySelectorAll("[href], [src]")) {
                DomElement element = (DomElement) link;
                String target = element.getAttribute(element.hasAttribute("href") ? "href" : "src");
                String whole = target.startsWith("?") ? path.split("\\?")[0] + target : target;
                targets.add(whole.replace(APP.root(), "").replaceFirst("#.*", ""));
            }
        }
        targets.remove("");
        // Pixels are slow to draw. One picture stands for those that differ in a number, whose SVG links are all
        // followed.
        Set<String> drawn = new HashSet<>();
        targets.removeIf(
                target -> target.matches(".*\\.(png|gif)\\b.*") && !drawn.add(target.replaceAll("=\\d+", "=")));

        assertThat(targets).hasSizeGreaterThan(100).allSatisfy(target -> {
            assertThat(target).startsWith("/");
            assertThat(APP.get(target).statusCode()).as(target).isIn(200, 303);
        });
    }

    @Test
    void eachPuzzlePointsToTheNextFromItsFormAndItsResult() {
        List<Puzzle> puzzles = UnderTest.PUZZLES.all();
        for (int i = 0; i < puzzles.size(); i++) {
            Puzzle puzzle = puzzles.get(i);
            for (String path : List.of("/" + puzzle.id(), APP.submit(UnderTest.example(puzzle)))) {
                DomElement link = APP.open(path).getElementById("next-puzzle");

                assertThat(link.getAttribute("href"))
                        .isEqualTo("/" + puzzles.get((i + 1) % puzzles.size()).id());
            }
        }
    }

    @Test
    void noneIsLargerThan150KilobytesWhateverTheInput() {
        List<String> paths = new ArrayList<>(pages());
        for (Puzzle puzzle : UnderTest.PUZZLES.all()) {
            HardInputs.toSend(puzzle).forEach(input -> paths.addAll(Pages.ofResult(APP, input)));
        }

        assertThat(paths)
                .allSatisfy(path -> assertThat(
                                APP.get(Pages.withLanguage(path, "ko")).body().getBytes(StandardCharsets.UTF_8).length)
                        .as(path)
                        .isBetween(1_000, 150_000));
    }
}
