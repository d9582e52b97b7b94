package dicelab.drawing;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A net to cut out. Of a cube's twelve edges five are folds, and each of the other seven gets one glue tab, which names
 * the face that it goes under. The square farthest from the middle has no tab, so it closes the cube like a lid.
 */
public final class PaperNet {
    private static final int HALF = Tile.SIZE / 2;
    private static final int MARGIN = 22;

    /** Shapes on an edge that runs from -50 to 50 along x, with its square underneath. */
    private static final String EDGE = "M-50 0H50";

    private static final String TAB = "M-50 0l18-18h64L50 0";

    private PaperNet() {}

    /** Every face must have a label. */
    public static Figure draw(Net net, Function<Side, Tile> faces, Language language) {
        List<NetSquare> squares = NetSquare.all(net);
        int columns = 1 + squares.stream().mapToInt(NetSquare::column).max().orElseThrow();
        int rows = 1 + squares.stream().mapToInt(NetSquare::row).max().orElseThrow();
        String name = Message.of("teaching.net.name").in(language);
        Panel panel = new Panel(columns * Tile.SIZE + 2 * MARGIN, rows * Tile.SIZE + 2 * MARGIN, name);
        net.draw(panel, MARGIN, MARGIN, Tile.SIZE, faces);
        Set<Set<Side>> drawn = new HashSet<>();
        Svg svg = panel.svg();
        for (NetSquare square : squares) {
            for (Direction edge : Direction.values()) {
                boolean firstOfTwo = drawn.add(EnumSet.of(square.side(), square.meets(edge)));
                if (firstOfTwo && square.isJoined(edge)) {
                    line(svg, "crease", square, edge);
                } else if (firstOfTwo) {
                    String under = faces.apply(square.meets(edge)).label();
                    tab(svg, square, edge, Message.of("teaching.net.tab", under).in(language));
                } else if (!square.isJoined(edge)) {
                    line(svg, "cut", square, edge);
                }
            }
        }
        return Figure.of(panel);
    }

    private static void line(Svg svg, String style, NetSquare square, Direction edge) {
        onEdge(svg.tag("path", style), square, edge).set("d", EDGE).empty();
    }

    private static void tab(Svg svg, NetSquare square, Direction edge, String words) {
        onEdge(svg.tag("g", "tab"), square, edge).open();
        svg.path("cut", TAB);
        svg.path("crease", EDGE);
        svg.text("", 0, -6, words);
        svg.close("g");
    }

    private static Svg onEdge(Svg svg, NetSquare square, Direction edge) {
        int x = MARGIN + square.column() * Tile.SIZE + HALF + HALF * edge.columnStep();
        int y = MARGIN + square.row() * Tile.SIZE + HALF + HALF * edge.rowStep();
        int degrees = edge == Direction.SOUTH ? 180 : 90 * edge.columnStep();
        return svg.set("transform", "translate(" + x + " " + y + ")rotate(" + degrees + ")");
    }
}
