package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/**
 * A net to cut out. Of a cube's twelve edges five are creases, and each of the other seven gets one glue tab, which names
 * the face that it goes under. The last square that the die reaches has no tab, so it closes the cube like a lid.
 */
public final class PaperNet {
    private static final int HALF = Tile.SIZE / 2;
    private static final int MARGIN = 22;

    /** Shapes on an edge that runs from -50 to 50 along x, with its square underneath. */
    private static final String EDGE = "M-50 0H50";

    private static final String TAB = "M-50 0l18-18h64L50 0";

    private final Fold fold;
    private final Function<Square, Tile> tiles;
    private final Panel panel;

    private PaperNet(Fold fold, Function<Square, Tile> tiles, String name) {
        this.fold = fold;
        this.tiles = tiles;
        Shape shape = fold.shape();
        panel = new Panel(shape.columns() * Tile.SIZE + 2 * MARGIN, shape.rows() * Tile.SIZE + 2 * MARGIN, name);
    }

    /** Every face must have a label. */
    public static Figure draw(Net net, Function<Side, Tile> faces, Language language) {
        return draw(net.fold(), square -> faces.apply(net.side(square)), language);
    }

    /** Any net. A tab names a face by its label, or if it has none, by its value. */
    @Internal
    public static Figure draw(Fold net, Function<Square, Tile> tiles, Language language) {
        PaperNet paper =
                new PaperNet(net, tiles, Message.of("teaching.net.name").in(language));
        paper.drawSquares();
        paper.drawEdges(language);
        return Figure.of(paper.panel);
    }

    private void drawSquares() {
        panel.svg().tag("g", "net").place(MARGIN, MARGIN, Tile.SIZE).open();
        for (Square square : fold.reached()) {
            tiles.apply(square).draw(panel, x(square), y(square), Tile.SIZE);
        }
        panel.svg().close("g");
    }

    private void drawEdges(Language language) {
        Set<Set<Side>> drawn = new HashSet<>();
        for (Square square : fold.reached()) {
            for (Direction edge : Direction.values()) {
                Side other = fold.across(square, edge);
                boolean firstOfTwo = drawn.add(EnumSet.of(fold.face(square), other));
                if (firstOfTwo && fold.isCrease(square, edge)) {
                    onEdge("path", "crease", square, edge).set("d", EDGE).empty();
                } else if (firstOfTwo) {
                    tab(square, edge, tiles.apply(fold.squares(other).get(0)), language);
                } else if (!fold.isCrease(square, edge)) {
                    onEdge("path", "cut", square, edge).set("d", EDGE).empty();
                }
            }
        }
    }

    private void tab(Square square, Direction edge, Tile under, Language language) {
        String face = under.label().isEmpty() ? under.value() : under.label();
        Svg svg = onEdge("g", "tab", square, edge);
        svg.open();
        svg.path("cut", TAB);
        svg.path("crease", EDGE);
        svg.text("", 0, -6, Message.of("teaching.net.tab", face).in(language));
        svg.close("g");
    }

    private Svg onEdge(String tag, String style, Square square, Direction edge) {
        int x = MARGIN + x(square) + HALF + HALF * edge.columnStep();
        int y = MARGIN + y(square) + HALF + HALF * edge.rowStep();
        int degrees = edge == Direction.SOUTH ? 180 : 90 * edge.columnStep();
        return panel.svg().tag(tag, style).set("transform", "translate(" + x + " " + y + ")rotate(" + degrees + ")");
    }

    private int x(Square square) {
        return (square.column() - fold.shape().corner().column()) * Tile.SIZE;
    }

    private int y(Square square) {
        return (square.row() - fold.shape().corner().row()) * Tile.SIZE;
    }
}
