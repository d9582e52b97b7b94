package dicelab.stacking;

import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Mark;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.function.Function;

/** How the faces of a stacked die are drawn. A letter has the same tint on every die. */
final class Tiles {
    private static final Face[] FACES = Face.values();

    private Tiles() {}

    private static Tile of(Face face, String value) {
        return new Tile(value, face.name(), face.label(), "", Mark.NONE);
    }

    /** A face of the net with nothing but its letter and that of its opposite. */
    static Tile letter(Side side) {
        Face face = faceOn(side, Orientation.FIRST);
        return new Tile(face.name(), "", face.label(), "↔ " + face.opposite(), Mark.NONE);
    }

    /** The net as the input lists it, with the bottom, the top and the best side marked. */
    static Function<Side, Tile> net(Layer layer, Language language) {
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

    /** A net with letters and no values, on which only the bottom is known. */
    static Function<Side, Tile> blankNet(Face bottom, Language language) {
        return side -> {
            Face face = faceOn(side, Orientation.FIRST);
            return face == bottom ? covered(of(face, ""), Side.BOTTOM, language) : of(face, "");
        };
    }

    /** The die as it lies in the tower, turned so that its best side is south, toward the reader. */
    static Function<Side, Tile> cube(Layer layer) {
        Die die = layer.die();
        int bottom = die.faceShowing(layer.bottom()).label();
        int front = die.faceShowing(layer.side()).label();
        Orientation orientation = Orientation.with(Side.BOTTOM, bottom, Side.SOUTH, front);
        return side -> {
            Face face = faceOn(side, orientation);
            return of(face, Integer.toString(die.value(face)));
        };
    }

    private static Tile covered(Tile tile, Side side, Language language) {
        return tile.marked(Mark.COVERED).noted(Words.side(side).in(language));
    }

    static Face faceOn(Side side, Orientation orientation) {
        for (Face face : FACES) {
            if (face.label() == orientation.label(side)) {
                return face;
            }
        }
        throw new AssertionError("Every side has a face");
    }
}
