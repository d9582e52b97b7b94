package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.die.Side;
import dicelab.die.Square;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Six squares as boxes nested along their creases, which {@code folder.css} bends into a cube, or as near to one as they
 * come. Squares show a value and a tint. Of two that collide one stands ajar, and a bare face is an empty frame.
 */
public final class FoldingNet {
    private final Fold fold;
    private final String name;
    private final Function<Square, Tile> tiles;

    /** The square that stays still while the others fold. */
    private final Square middle;

    /** Whether that square is seen as the cube's top. Otherwise it faces the reader. */
    private final boolean map;

    /** Two opposite faces: the class that both have, and the value of one. */
    public record Pair(String style, String face) {}

    /** Its name says what it shows, to someone who cannot see it. */
    public FoldingNet(Net net, String name, Function<Side, Tile> faces) {
        this(net.fold(), name, square -> faces.apply(net.side(square)), net.side(middle(net.fold())) == Side.TOP);
    }

    @Internal
    public FoldingNet(Fold fold, String name, Function<Square, Tile> tiles) {
        this(fold, name, tiles, false);
    }

    private FoldingNet(Fold fold, String name, Function<Square, Tile> tiles, boolean map) {
        this.fold = fold;
        this.name = name;
        this.tiles = tiles;
        this.map = map;
        middle = middle(fold);
    }

    public String html() {
        Shape shape = fold.shape();
        Svg out = new Svg(512);
        String size = " r" + (shape.rows() - 1) + " c" + (shape.columns() - 1);
        out.tag("div", "pic folding" + size + (map ? " about-top" : " about-south" + view()));
        out.named(name).open();
        write(out, middle, null, new HashSet<>(fold.bareFaces()));
        for (Square square : fold.apart()) {
            out.tag("div", "loose t0" + place(square));
            out.set("data-face", tiles.apply(square).value()).open();
            out.close("div");
        }
        out.close("div");
        return out.toString();
    }

    /** The three pairs, each known by the face that comes first, so that the other is left to be found. None unless it is a net. */
    public List<Pair> pairs() {
        return Stream.of(Side.values())
                .filter(face -> fold.isNet() && value(face).compareTo(value(face.opposite())) < 0)
                .map(face -> new Pair(pairStyle(face), value(face)))
                .sorted(Comparator.comparing(Pair::face))
                .toList();
    }

    /** The frame of a bare face hangs from the first square that borders it, and is then taken from {@code unframed}. */
    private void write(Svg out, Square square, @Nullable Direction reached, Set<Side> unframed) {
        Tile tile = tiles.apply(square);
        String where = reached == null ? place(square) : hinge(reached);
        out.tag("div", "leaf t" + tile.tint() + " " + pairStyle(fold.face(square)) + where + collision(square));
        out.set("data-face", tile.value()).open();
        for (Direction edge : Direction.values()) {
            if (unframed.remove(fold.across(square, edge))) {
                out.tag("div", "bare" + hinge(edge)).open();
                out.close("div");
            } else if (fold.isCrease(square, edge) && edge.reverse() != reached) {
                write(out, square.toward(edge), edge, unframed);
            }
        }
        out.close("div");
    }

    /** Of the squares on one face, the one that carries most lies flat. */
    private String collision(Square square) {
        List<Square> together = fold.squares(fold.face(square)).stream()
                .sorted(Comparator.comparing((Square each) -> !each.equals(middle))
                        .thenComparing(each -> -creases(each)))
                .toList();
        return together.size() == 1 ? "" : " collides layer" + together.indexOf(square);
    }

    /** Three faces are in view at once. They include a bare one, and unless it is opposite that, one with a collision. */
    private String view() {
        List<Side> wanted = Stream.concat(
                        fold.bareFaces().stream(),
                        Stream.of(Side.values())
                                .filter(face -> fold.squares(face).size() > 1))
                .toList();
        StringBuilder styles = new StringBuilder();
        for (Side side : List.of(Side.WEST, Side.SOUTH, Side.TOP)) {
            Side face = fold.arrival(middle).face(side);
            Side seen = wanted.stream()
                    .filter(each -> each == face || each == face.opposite())
                    .findFirst()
                    .orElse(face.opposite());
            styles.append(seen == face ? " sees-" + Words.key(side) : "");
        }
        return styles.toString();
    }

    private long creases(Square square) {
        return Stream.of(Direction.values())
                .filter(edge -> fold.isCrease(square, edge))
                .count();
    }

    private String place(Square square) {
        Square corner = fold.shape().corner();
        return " r" + (square.row() - corner.row()) + " c" + (square.column() - corner.column());
    }

    private String value(Side face) {
        return tiles.apply(fold.squares(face).get(0)).value();
    }

    private static Square middle(Fold fold) {
        List<Square> squares = fold.reached();
        return squares.stream()
                .min(Comparator.comparingInt(square -> squares.stream()
                        .mapToInt(other ->
                                Math.abs(other.row() - square.row()) + Math.abs(other.column() - square.column()))
                        .sum()))
                .orElseThrow();
    }

    private static String hinge(Direction edge) {
        return " to-" + Words.key(edge.ahead());
    }

    private static String pairStyle(Side face) {
        return switch (face) {
            case TOP, BOTTOM -> "top-bottom";
            case NORTH, SOUTH -> "north-south";
            case EAST, WEST -> "east-west";
        };
    }
}
