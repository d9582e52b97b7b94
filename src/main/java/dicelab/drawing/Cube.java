package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Side;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A view of a die that shows its top, south and east sides. Each is a parallel projection, so a face is one matrix. */
public final class Cube {
    /** All three sides are legible. It covers 1.37 by 1.61 times its size. */
    public static final Cube CORNER = new Cube(new Shift(87, 29), new Shift(-50, 50), new Shift(0, -82));

    /** The south side faces the reader, as in a tower. It covers 1.36 by 1.26 times its size. */
    public static final Cube FRONT = new Cube(new Shift(100, 0), new Shift(-36, 26), new Shift(0, -100));

    /** The top faces the reader, as on a board. It covers 1.2 by 1.24 times its size. */
    public static final Cube ABOVE = new Cube(new Shift(100, 0), new Shift(0, 100), new Shift(-20, -24));

    private static final List<Side> SEEN = List.of(Side.EAST, Side.SOUTH, Side.TOP);
    private static final List<Side> UNSEEN = List.of(Side.WEST, Side.NORTH, Side.BOTTOM);

    private final Shift east;
    private final Shift south;
    private final Shift up;

    /** How far an edge of the cube runs across and down the page, in hundredths of its length. */
    private record Shift(int x, int y) {
        Shift reverse() {
            return new Shift(-x, -y);
        }
    }

    private Cube(Shift east, Shift south, Shift up) {
        this.east = east;
        this.south = south;
        this.up = up;
    }

    /** Draws a cube with its centre at a point, and edges {@code size} long. */
    public void draw(Panel panel, int x, int y, int size, Function<Side, Tile> faces) {
        draw(panel.svg(), x, y, size, faces, List.of());
    }

    /** As {@link #draw}, with the other three faces there but hidden, so that a script can turn the cube. */
    public void drawWhole(Panel panel, int x, int y, int size, Function<Side, Tile> faces) {
        draw(panel.svg(), x, y, size, faces, UNSEEN);
    }

    /** As {@link #draw}, for sides that are no single tile. Each is drawn on the panel, in a square of 100 units. */
    @Internal
    public void drawSides(Panel panel, int x, int y, int size, Consumer<Side> content) {
        panel.group("", x, y, size, () -> {
            for (Side side : SEEN) {
                panel.svg().tag("g", "").set("transform", matrix(side)).open();
                content.accept(side);
                panel.svg().close("g");
            }
        });
    }

    private void draw(Svg svg, int x, int y, int size, Function<Side, Tile> faces, List<Side> hidden) {
        svg.tag("g", "cube").place(x, y, size).open();
        for (Side side : hidden) {
            face(svg, side, faces.apply(side));
        }
        for (Side side : SEEN) {
            face(svg, side, faces.apply(side));
        }
        svg.close("g");
    }

    private void face(Svg svg, Side side, Tile tile) {
        svg.tag("g", tile.style(side));
        if (SEEN.contains(side)) {
            svg.set("transform", matrix(side));
        }
        tile.finish(svg);
    }

    private String matrix(Side side) {
        return switch (side) {
            case TOP -> matrix(up, east, south);
            case SOUTH -> matrix(south, east, up.reverse());
            default -> matrix(east, south.reverse(), up.reverse());
        };
    }

    /** Lays a tile on the side that points {@code out}, with its words running {@code right}. */
    private static String matrix(Shift out, Shift right, Shift down) {
        return "matrix(" + Svg.hundredths(right.x) + " " + Svg.hundredths(right.y) + " " + Svg.hundredths(down.x) + " "
                + Svg.hundredths(down.y) + " " + Svg.hundredths((out.x - right.x - down.x) * 50) + " "
                + Svg.hundredths((out.y - right.y - down.y) * 50) + ")";
    }
}
