package dicelab.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dicelab.Inputs;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.text.Language;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private final Panel panel = new Panel(400, Panel.HEIGHT, "A picture");

    @Test
    void everyViewOfEveryOrientationIsARotationOfBothNets() {
        Net.UPRIGHT.draw(panel, 0, 0, 50, faces(Orientation.FIRST));
        Net.WIDE.draw(panel, 0, 0, 50, faces(Orientation.FIRST));
        for (Orientation orientation : Orientation.all()) {
            for (Cube view : List.of(Cube.CORNER, Cube.FRONT, Cube.ABOVE)) {
                view.draw(panel, 0, 0, 50, faces(orientation));
            }
        }

        assertThat(drawn().all("cube")).hasSize(72);
        for (Drawn net : drawn().all("net")) {
            drawn().all("cube").forEach(new FoldedNet(net)::assertFoldsInto);
        }
    }

    @Test
    void theModelTellsAMirrorImageFromARotation() {
        Function<Side, Tile> faces = faces(Orientation.FIRST);
        Net.UPRIGHT.draw(panel, 0, 0, 50, faces);
        Cube.CORNER.draw(panel, 0, 0, 50, side -> faces.apply(side.opposite()));

        FoldedNet net = new FoldedNet(drawn().first("net"));
        assertThatThrownBy(() -> net.assertFoldsInto(drawn().first("cube"))).hasMessageContaining("mirror image");
    }

    @Test
    void wordsStayText() {
        String words = "<script>&\"]]>";
        Panel named = new Panel(100, 100, words);
        named.caption(words);

        for (String markup : List.of(Figure.of(named).html(), Figure.of(named).svgFile())) {
            assertThat(Drawn.parse(markup).words("caption")).containsExactly(words);
            assertThat(Drawn.parse(markup).first("svg").attribute("aria-label")).isEqualTo(words);
        }
    }

    @Test
    void theCellUnderTheDieIsNamedBelowTheBoardSoThatNoCellReadsTwoNumbers() {
        new Grid(1, 2, (row, column) -> 9 - column, new Cell(0, 0))
                .die(side -> Tile.of(0, 1))
                .in(Language.EN)
                .draw(panel, 0);

        assertThat(drawn().first("board").words("text")).contains("8").doesNotContain("9");
        assertThat(drawn().words("under")).containsExactly("Cell under the die: 9");
    }

    @Test
    void theGistShowsTheBoardBesideTheNetOfTheSameMoment() {
        Figure step = Inputs.read(Inputs.ROLLING, Inputs.ROUTE).solve().trace().figure(1, Language.EN);

        assertThat(Drawn.of(step.gist()).words("caption")).hasSize(2).endsWith("After");
    }

    @Test
    void aWindowOnALargeBoardStopsAtItsEdges() {
        new Grid(1000, 1000, (row, column) -> row + column, new Cell(999, 1)).draw(panel, 0);

        assertThat(drawn().first("cells").words("text"))
                .hasSize(49)
                .startsWith("993")
                .endsWith("1005");
        assertThat(drawn().all("edge")).hasSize(2);
        assertThat(drawn().all("onward")).hasSize(2);
    }

    @Test
    void aDieFarOffTheBoardIsDrawnJustOutsideIt() {
        int[][] cells = {{1, 2, 3}, {4, 5, 6}};
        new Grid(2, 3, (row, column) -> cells[row][column], new Cell(9, -4))
                .die(faces(Orientation.FIRST))
                .marked(List.of(new Cell(1, 1), new Cell(7, 7)))
                .blocked(Direction.WEST)
                .draw(panel, 0);

        assertThat(drawn().first("cells").words("text")).containsExactly("1", "2", "3", "4", "5", "6");
        assertThat(drawn().first("cube").numbers("transform")).startsWith(-50, 250);
        assertThat(drawn().all("changed")).hasSize(1);
        assertThat(drawn().all("under")).isEmpty();
    }

    private Drawn drawn() {
        return Drawn.of(Figure.of(panel));
    }

    private static Function<Side, Tile> faces(Orientation orientation) {
        return side -> Tile.of(10 * orientation.label(side), orientation.label(side));
    }
}
