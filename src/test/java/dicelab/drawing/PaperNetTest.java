package dicelab.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cuts out the worksheet's net and glues it, knowing nothing but where its squares, lines and tabs are drawn. */
class PaperNetTest {

    @ParameterizedTest
    @CsvSource({"true, 0", "true, 3", "false, 0", "false, 5"})
    void itFoldsIntoTheDieThatTheStepperShows(boolean stacking, int after) {
        Drawn stepper = Drawn.of(trace(stacking).figure(stacking ? after + 1 : after, Language.EN));
        List<Drawn> cubes = stepper.all("cube");
        Drawn cube = cubes.get(cubes.size() - 1);
        if (!stacking) {
            // The paper die's values are left to be pencilled in.
            cube.all("value").forEach(value -> value.element().getParentNode().removeChild(value.element()));
        }

        new FoldedNet(paper(stacking, after).first("net")).assertFoldsInto(cube);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void eachOfSevenTabsMeetsAFreeEdgeOfTheFaceThatItNames(boolean stacking) {
        assertGlues(paper(stacking, 0));
    }

    @Test
    void everyNetGluesAndNoTwoTabsReachIntoOneCell() {
        List<Fold> nets = Shape.all(6).stream()
                .flatMap(shape -> shape.images().stream())
                .map(Fold::new)
                .filter(Fold::isNet)
                .toList();
        assertThat(nets).hasSize(64);
        for (Fold net : nets) {
            Drawn paper = Drawn.of(PaperNet.draw(
                    net, square -> Tile.of(0, net.reached().indexOf(square) + 1), Language.EN));

            assertGlues(paper);
            assertThat(paper.all("tab"))
                    .extracting(tab -> {
                        double[] at = tab.numbers("transform");
                        return List.of(
                                Math.round(at[0] + 50 * Math.sin(Math.toRadians(at[2]))),
                                Math.round(at[1] - 50 * Math.cos(Math.toRadians(at[2]))));
                    })
                    .doesNotHaveDuplicates();
        }
    }

    private static void assertGlues(Drawn paper) {
        Model model = new Model(paper.first("net"));
        List<Edge> tabs = paper.all("tab").stream().map(model::edge).toList();
        List<Edge> free = placed(paper, "cut").stream().map(model::edge).toList();
        List<Edge> folds = placed(paper, "crease").stream().map(model::edge).toList();

        assertThat(tabs).hasSize(7);
        assertThat(folds).hasSize(5).noneMatch(Edge::outer);
        assertThat(free).hasSize(7).allMatch(Edge::outer);
        for (int i = 0; i < tabs.size(); i++) {
            Edge tab = tabs.get(i);
            assertThat(tab.outer()).isTrue();
            List<Edge> met = free.stream()
                    .filter(edge -> edge.middle().equals(tab.middle()))
                    .toList();
            assertThat(met).hasSize(1);
            assertThat(paper.all("tab").get(i).text())
                    .isEqualTo("glue under " + met.get(0).face())
                    .doesNotEndWith(tab.face());
        }
        List<Edge> all = new ArrayList<>(tabs);
        all.addAll(folds);
        assertThat(all).extracting(Edge::middle).as("the cube's twelve edges").doesNotHaveDuplicates();
    }

    private static List<Drawn> placed(Drawn paper, String style) {
        return paper.all(style).stream()
                .filter(line -> !line.attribute("transform").isEmpty())
                .toList();
    }

    private static Trace trace(boolean stacking) {
        return Inputs.read(puzzle(stacking), stacking ? Inputs.TOWER : Inputs.ROUTE)
                .solve()
                .trace();
    }

    private static Drawn paper(boolean stacking, int after) {
        return Drawn.of(
                puzzle(stacking).worksheet(trace(stacking), after, Language.EN).net());
    }

    private static Puzzle puzzle(boolean stacking) {
        return stacking ? Inputs.STACKING : Inputs.ROLLING;
    }

    /** An edge of a face: where its middle is on the cube, and whether it is on the net's outline. */
    private record Edge(String face, List<Integer> middle, boolean outer) {}

    /** A face on a cube that reaches from -1 to 1: its centre, and the ways that were right and down on the page. */
    private record Square(String face, int[] centre, int[] right, int[] down) {}

    private static final class Model {
        private final double[] origin;
        private final Map<List<Integer>, String> faces = new HashMap<>();
        private final Map<List<Integer>, Square> squares = new HashMap<>();

        Model(Drawn net) {
            origin = net.numbers("transform");
            for (Drawn face : net.all("face")) {
                double[] at = face.numbers("transform");
                faces.put(
                        List.of((int) at[0] / 100, (int) at[1] / 100),
                        face.first("name").text());
            }
            List<Integer> any = faces.keySet().iterator().next();
            fold(any.get(0), any.get(1), new int[] {0, 0, 1}, new int[] {1, 0, 0}, new int[] {0, 1, 0});
        }

        /** A line or a tab is drawn facing up, and then turned away from its square. */
        Edge edge(Drawn shape) {
            double[] at = shape.numbers("transform");
            int across = (int) Math.round(Math.sin(Math.toRadians(at[2])));
            int down = (int) Math.round(-Math.cos(Math.toRadians(at[2])));
            double column = (at[0] - origin[0] - 50 - 50 * across) / 100;
            double row = (at[1] - origin[1] - 50 - 50 * down) / 100;
            assertThat(column % 1 == 0 && row % 1 == 0).as("it lies on an edge").isTrue();
            Square square = squares.get(List.of((int) column, (int) row));
            List<Integer> middle = IntStream.range(0, 3)
                    .mapToObj(i -> square.centre()[i] + across * square.right()[i] + down * square.down()[i])
                    .toList();
            return new Edge(
                    square.face(), middle, !faces.containsKey(List.of((int) column + across, (int) row + down)));
        }

        private void fold(int column, int row, int[] centre, int[] right, int[] down) {
            List<Integer> place = List.of(column, row);
            if (faces.containsKey(place) && !squares.containsKey(place)) {
                squares.put(place, new Square(faces.get(place), centre, right, down));
                fold(column + 1, row, right, reverse(centre), down);
                fold(column - 1, row, reverse(right), centre, down);
                fold(column, row + 1, down, right, reverse(centre));
                fold(column, row - 1, reverse(down), right, centre);
            }
        }

        private static int[] reverse(int[] way) {
            return IntStream.of(way).map(each -> -each).toArray();
        }
    }
}
