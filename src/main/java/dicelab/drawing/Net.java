package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.die.Side;
import dicelab.die.Square;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A cube unfolded, seen from outside. */
public final class Net {
    /** Three faces wide and four high, laid out like a map around the top. */
    public static final Net UPRIGHT = new Net(new Side[][] {
        {null, Side.NORTH, null},
        {Side.WEST, Side.TOP, Side.EAST},
        {null, Side.SOUTH, null},
        {null, Side.BOTTOM, null}
    });

    /** Four faces wide and three high, with the four sides in a band. */
    public static final Net WIDE = new Net(new Side[][] {
        {null, Side.TOP, null, null},
        {Side.WEST, Side.SOUTH, Side.EAST, Side.NORTH},
        {null, Side.BOTTOM, null, null}
    });

    private static final Side[] SIDES = Side.values();
    private static final int SMALL = 20;

    private final int[] placeBySide = new int[Side.values().length];
    private final int columns;
    private final int rows;

    private Net(Side[][] layout) {
        rows = layout.length;
        columns = layout[0].length;
        for (int place = 0; place < rows * columns; place++) {
            Side side = layout[place / columns][place % columns];
            if (side != null) {
                placeBySide[side.ordinal()] = place;
            }
        }
    }

    /** Draws the net with its top left corner at a point, and faces {@code size} wide. */
    public void draw(Panel panel, int x, int y, int size, Function<Side, Tile> faces) {
        Svg svg = panel.svg();
        svg.tag("g", "net").place(x, y, size).open();
        for (Side side : SIDES) {
            Tile tile = faces.apply(side);
            svg.tag("g", tile.style(side)).place(column(side) * Tile.SIZE, row(side) * Tile.SIZE, Tile.SIZE);
            tile.finish(svg);
        }
        svg.close("g");
    }

    /** The net by itself, centred in a panel of this width. */
    @Internal
    public Panel alone(String name, int width, int size, Function<Side, Tile> faces) {
        Panel panel = new Panel(width, rows * size + 8, name);
        draw(panel, (width - columns * size) / 2, 4, size, faces);
        return panel;
    }

    /** The sides in the order in which it is read. */
    @Internal
    public List<Side> sides() {
        return Stream.of(SIDES).sorted(Comparator.comparing(this::square)).toList();
    }

    /** A whole {@code svg} element the size of a few lines of text, with values, tints and marks only. */
    public String small(String name, Function<Side, Tile> faces) {
        Svg svg = new Svg(640);
        Svg marks = new Svg(128);
        svg.tag("svg", "pic mini").set("viewBox", "0 0 " + columns * SMALL + " " + rows * SMALL);
        svg.named(name).open();
        for (Side side : SIDES) {
            Tile tile = faces.apply(side);
            int x = column(side) * SMALL;
            int y = row(side) * SMALL;
            String square = "M" + x + " " + y + "h20v20H" + x + "z";
            svg.path("t" + tile.tint(), square);
            svg.text(tile.isLong() ? "long" : "", x + 10, y + 15, tile.value());
            if (tile.mark() != Mark.NONE) {
                marks.path(tile.mark().style(), square);
            }
        }
        svg.include(marks);
        svg.close("svg");
        return svg.toString();
    }

    Fold fold() {
        return new Fold(new Shape(Stream.of(SIDES).map(this::square).toList()));
    }

    /** The side that one of the squares of its {@link #fold} stands for. */
    Side side(Square square) {
        return Stream.of(SIDES)
                .filter(side -> square(side).equals(square))
                .findFirst()
                .orElseThrow();
    }

    private Square square(Side side) {
        return new Square(row(side), column(side));
    }

    private int column(Side side) {
        return placeBySide[side.ordinal()] % columns;
    }

    private int row(Side side) {
        return placeBySide[side.ordinal()] / columns;
    }
}
