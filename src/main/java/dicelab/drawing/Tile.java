package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Side;

/**
 * How one face of a die is drawn, on a net or a cube. Any of its words may be empty.
 *
 * @param value large, in the middle
 * @param label small, in a corner: the name that the face keeps wherever it goes
 * @param tint 1 to 6, or 0 for none
 * @param note a short word under the value, such as "top"
 */
public record Tile(String value, String label, int tint, String note, Mark mark) {
    /** The side of a tile, in its own units. */
    static final int SIZE = 100;

    /** A face that is labelled and tinted by its number, 1 to 6. */
    public static Tile of(int value, int label) {
        return new Tile(Integer.toString(value), Integer.toString(label), label, "", Mark.NONE);
    }

    /** A face with a value and a tint alone. */
    @Internal
    public static Tile plain(String value, int tint) {
        return new Tile(value, "", tint, "", Mark.NONE);
    }

    public Tile noted(String newNote) {
        return new Tile(value, label, tint, newNote, mark);
    }

    public Tile marked(Mark newMark) {
        return new Tile(value, label, tint, note, newMark);
    }

    /** Draws this face by itself, with its top left corner at a point. */
    public void draw(Panel panel, int x, int y, int size) {
        panel.svg().tag("g", "face t" + tint).place(x, y, size);
        finish(panel.svg());
    }

    /** Whether the value needs smaller type to stay clear of the label and the edges. */
    boolean isLong() {
        return value.length() > (value.endsWith("′") ? 2 : 1);
    }

    String style(Side side) {
        return "face t" + tint + " " + Words.key(side);
    }

    /** Fills and closes a group that the caller has started with {@link #style} and put in place. */
    void finish(Svg svg) {
        svg.open();
        svg.path("", "M0 0h100v100H0z");
        if (mark != Mark.NONE) {
            svg.path(mark.style(), "M4 4h92v92H4z");
        }
        if (mark == Mark.CHOSEN) {
            svg.path("flag", "M60 4h36v36z");
            svg.path("tick", "m78 15 4 5 8-10");
        }
        svg.text(isLong() ? "value long" : "value", 50, note.isEmpty() ? 67 : 61, value);
        svg.text("name", 17, 27, label);
        svg.text("role", 50, 86, note);
        svg.close("g");
    }
}
