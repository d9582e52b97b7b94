package dicelab.drawing;

/** Why a face stands out. Each mark has a shape of its own, so none relies on colour. */
public enum Mark {
    NONE(""),
    /** A heavy frame: the value has changed, or differs from the right one. */
    CHANGED("changed"),
    /** A frame and a ticked corner: the face that counts. */
    CHOSEN("chosen"),
    /** A dashed frame: a face that touches another die and cannot count. */
    COVERED("covered");

    private final String style;

    Mark(String style) {
        this.style = style;
    }

    String style() {
        return style;
    }
}
