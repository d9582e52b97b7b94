package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Mark;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the faces of a stacked die are drawn. A letter has the same tint on every die. */
@Internal
public final class FaceTiles {
    private static final Face[] FACES = Face.values();

    private FaceTiles() {}

    public static Tile of(Face face, String value) {
        return new Tile(value, face.name(), face.label(), "", Mark.NONE);
    }

    /** A face of the net with nothing but its letter and that of its opposite. */
    static Tile letter(Side side) {
        Face face = faceOn(side, Orientation.FIRST);
        return new Tile(face.name(), "", face.label(), "↔ " + face.opposite(), Mark.NONE);
    }

    /** The net with nothing marked. */
    public static Function<Side, Tile> plain(Die die) {
        return lying(die, Orientation.FIRST);
    }

    /** The net as the input lists it, with the bottom, the top and the best side marked. */
    public static Function<Side, Tile> net(Layer layer, Language language) {
        return side -> {
            Face face = faceOn(side, Orientation.FIRST);
            int value = layer.die().value(face);
            Tile tile = of(face, Integer.toString(value));
            if (value == layer.side()) {
                return tile.marked(Mark.CHOSEN)
                        .noted(Message.of("stacking.steps.chosen").in(language));
            }
            if (value == layer.bottom() || value == layer.top()) {
                return covered(tile, value == layer.top() ? Side.TOP : Side.BOTTOM, language);
            }
            return tile;
        };
    }

    /** As {@link #net}, with these values framed. A face that has a part to play keeps the word for it. */
    static Function<Side, Tile> guessed(Layer layer, List<Integer> wrong, Language language) {
        Function<Side, Tile> faces = net(layer, language);
        String yours = Message.of("stacking.practice.yours").in(language);
        return side -> {
            Tile tile = faces.apply(side);
            return wrong.contains(layer.die().value(faceOn(side, Orientation.FIRST)))
                    ? tile.marked(Mark.CHANGED).noted(tile.note().isEmpty() ? yours : tile.note())
                    : tile;
        };
    }

    /** The net of a die that is yet to be placed, with its bottom marked if that is given. */
    static Function<Side, Tile> unplaced(Die die, @Nullable Face bottom, Language language) {
        return side -> {
            Face face = faceOn(side, Orientation.FIRST);
            Tile tile = of(face, Integer.toString(die.value(face)));
            return face == bottom ? covered(tile, Side.BOTTOM, language) : tile;
        };
    }

    /** The die as it lies in the tower, turned so that its best side is south, toward the reader. */
    public static Function<Side, Tile> cube(Layer layer) {
        Die die = layer.die();
        int bottom = die.faceShowing(layer.bottom()).label();
        int front = die.faceShowing(layer.side()).label();
        return lying(die, Orientation.with(Side.BOTTOM, bottom, Side.SOUTH, front));
    }

    private static Function<Side, Tile> lying(Die die, Orientation orientation) {
        return side -> {
            Face face = faceOn(side, orientation);
            return of(face, Integer.toString(die.value(face)));
        };
    }

    private static Tile covered(Tile tile, Side side, Language language) {
        return tile.marked(Mark.COVERED).noted(Words.side(side).in(language));
    }

    public static Face faceOn(Side side, Orientation orientation) {
        for (Face face : FACES) {
            if (face.label() == orientation.label(side)) {
                return face;
            }
        }
        throw new AssertionError("Every side has a face");
    }
}
