package dicelab.drawing;

/** The picture of one step. */
public record Figure(String markup) {

    /** For a page: a {@code div.figure} of SVG panels, which wrap on a narrow screen. */
    public String html() {
        return markup;
    }

    /** As one SVG file that carries its own styles. */
    public String svgFile() {
        return markup;
    }
}
