package dicelab.stacking;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.drawing.Drawn;
import dicelab.drawing.FoldedNet;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StackingTraceTest {
    /** From start A its dice give 6, 5 and 4. */
    private static final String EVERY_KIND = "3 / 1 3 4 5 6 2 / 2 1 3 4 5 6 / 1 6 2 5 3 4";

    @Test
    void theSentenceSaysWhyADieGivesSixFiveOrFour() {
        Trace trace = fromA(EVERY_KIND);

        assertThat(IntStream.of(1, 2, 3).mapToObj(step -> trace.sentence(step).in(Language.EN)))
                .containsExactly(
                        "Die 1 lies on face A, with 1 at the bottom and 2 on top."
                                + " The 6 is on a side, so it gives 6. Total 6.",
                        "Die 2 must have 2 at the bottom, which puts 6 on top."
                                + " The 6 is hidden, so it gives 5. Total 11.",
                        "Die 3 must have 6 at the bottom, which puts 5 on top."
                                + " Both 6 and 5 are hidden, so it gives 4. Total 15.");
    }

    @Test
    void theCsvFollowsTheChosenStart() throws IOException {
        StringWriter out = new StringWriter();
        fromA(EVERY_KIND).writeCsv(out);

        assertThat(out).hasToString("step,bottom,top,side,total\n1,1,2,6,6\n2,2,6,5,11\n3,6,5,4,15\n");
    }

    @Test
    void theFirstBestStartIsToldFromThoseThatTie() {
        Drawn starts = Drawn.of(fromA("1 / 1 2 3 4 5 6").figure(1, Language.EN)).first("pic");

        assertThat(String.join(" ", starts.words("text"))).endsWith("A 5 B 6 best C 6 tied D 6 tied E 6 tied F 5");
    }

    @Test
    void aFigureTellsNothingOfLaterDice() {
        // The last die is turned end for end, which changes no total.
        Trace one = fromA("2 / 1 3 4 5 6 2 / 2 1 3 4 5 6");
        Trace other = fromA("2 / 1 3 4 5 6 2 / 6 4 5 1 3 2");

        assertThat(one.figure(1, Language.EN).html())
                .isEqualTo(other.figure(1, Language.EN).html());
    }

    @Test
    void beforeTheFirstStepTheFirstDieIsShownFolded() {
        Drawn figure = Drawn.of(fromA("1 / 1 3 4 5 6 2").figure(0, Language.EN));

        new FoldedNet(figure.first("net")).assertFoldsInto(figure.first("cube"));
    }

    @Property(seed = "21", tries = 10)
    void eachDieIsDrawnAsARotationOfItsNetWithItsBestSideInFront(@ForAll long seed) {
        String text = Inputs.randomTower(seed, 7);
        Solution solution = Inputs.read(Inputs.STACKING, text).solve();
        Trace trace = solution.trace(solution.starts().get(Math.floorMod(seed, 6)));
        for (int step = 1; step <= 7; step++) {
            Drawn figure = Drawn.of(trace.figure(step, Language.EN));
            Drawn net = figure.first("net");
            FoldedNet folded = new FoldedNet(net);
            List<String> listed = List.of(text.lines().toList().get(step).split(" "));
            for (Drawn face : net.all("face")) {
                int letter = face.first("name").text().charAt(0) - 'A';
                assertThat(face.first("value").text()).isEqualTo(listed.get(letter));
            }
            List<Drawn> cubes = figure.all("cube");
            for (Drawn cube : cubes.subList(cubes.size() - 2, cubes.size())) {
                folded.assertFoldsInto(cube);
                assertThat(folded.areOpposite(cube.first("top"), noted(net, "bottom")))
                        .isTrue();
                assertThat(cube.first("south").words("value"))
                        .isEqualTo(noted(net, "best").words("value"));
            }
        }
    }

    private static Drawn noted(Drawn net, String note) {
        return net.all("face").stream()
                .filter(face -> face.words("role").contains(note))
                .findFirst()
                .orElseThrow();
    }

    private static Trace fromA(String scenario) {
        Solution solution = Inputs.read(Inputs.STACKING, scenario).solve();
        return solution.trace(solution.starts().get(0));
    }
}
