package dicelab.board;

import dicelab.Internal;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** How the faces of a die on a board are drawn, and how they are told to someone who cannot see them. */
@Internal
public final class DieTiles {

    private DieTiles() {}

    /** Each face with its label for a value, as on an ordinary die. */
    public static Function<Side, Tile> labels(Orientation orientation) {
        return side -> {
            int label = orientation.label(side);
            return Tile.plain(Integer.toString(label), label);
        };
    }

    public static Function<Side, Tile> withSideNames(Function<Side, Tile> faces, Language language) {
        return side -> faces.apply(side).noted(Words.side(side).in(language));
    }

    /** A panel's accessible name, such as "Before: top 1, bottom 6, …". */
    public static String describe(String caption, Function<Side, Tile> faces, Language language) {
        List<String> values = new ArrayList<>();
        for (Side side : Side.values()) {
            values.add(Words.side(side).in(language) + " " + faces.apply(side).value());
        }
        return caption + ": " + String.join(", ", values);
    }
}
