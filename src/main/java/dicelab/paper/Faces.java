package dicelab.paper;

import dicelab.die.Side;
import dicelab.drawing.Tile;
import java.util.List;

/** How the die's faces are shown. They have letters, since the squares may have numbers: A is opposite A′, in one hue. */
final class Faces {
    /** Pair by pair. */
    static final List<Side> ALL = List.of(Side.BOTTOM, Side.TOP, Side.EAST, Side.WEST, Side.SOUTH, Side.NORTH);

    private static final List<String> NAMES = List.of("A", "A′", "B", "B′", "C", "C′");

    private Faces() {}

    static String name(Side face) {
        return NAMES.get(index(face));
    }

    /** 0 to 5, as the reference solutions and the CSV number the faces. */
    static int index(Side face) {
        return ALL.indexOf(face);
    }

    static int tint(Side face) {
        return index(face) / 2 + 1;
    }

    static Tile tile(Side face) {
        return Tile.plain(name(face), tint(face));
    }
}
