package dicelab.drawing;

import dicelab.die.Direction;
import dicelab.die.Side;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A net as boxes nested along its folds, which {@code lesson.css} bends into a cube. Faces show a value and a tint. */
public final class FoldingNet {
    private final Net net;
    private final String name;
    private final Function<Side, Tile> faces;

    /** Two opposite faces: the class that both have, and the value of one. */
    public record Pair(String style, String face) {}

    /** Its name says what it shows, to someone who cannot see it. */
    public FoldingNet(Net net, String name, Function<Side, Tile> faces) {
        this.net = net;
        this.name = name;
        this.faces = faces;
    }

    public String html() {
        NetSquare middle = NetSquare.middle(net);
        Svg out = new Svg(512);
        out.tag("div", "pic folding about-" + Words.key(middle.side()));
        out.named(name).open();
        write(out, middle, null);
        out.close("div");
        return out.toString();
    }

    /** The three pairs, each known by the face that comes first, so that the other is left to be found. */
    public List<Pair> pairs() {
        return Stream.of(Side.values())
                .filter(side -> value(side).compareTo(value(side.opposite())) < 0)
                .map(side -> new Pair(pairStyle(side), value(side)))
                .sorted(Comparator.comparing(Pair::face))
                .toList();
    }

    private void write(Svg out, NetSquare square, @Nullable Direction reached) {
        String hinge = reached == null ? "" : " to-" + Words.key(reached.ahead());
        out.tag("div", "leaf t" + faces.apply(square.side()).tint() + " " + pairStyle(square.side()) + hinge);
        out.set("data-face", value(square.side())).open();
        for (Direction edge : Direction.values()) {
            if (square.isJoined(edge) && edge.reverse() != reached) {
                write(out, square.across(edge), edge);
            }
        }
        out.close("div");
    }

    private String value(Side side) {
        return faces.apply(side).value();
    }

    private static String pairStyle(Side side) {
        return switch (side) {
            case TOP, BOTTOM -> "top-bottom";
            case NORTH, SOUTH -> "north-south";
            case EAST, WEST -> "east-west";
        };
    }
}
