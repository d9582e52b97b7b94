package dicelab.drawing;

import dicelab.Internal;

/**
 * One picture in a {@link Figure}, to be drawn on. Its units are pixels on a laptop's result page, with y downward.
 * A {@code style} is a list of classes from {@code figure.css}.
 */
public final class Panel {
    /** The height of a full panel; its caption takes the first 36 units. */
    public static final int HEIGHT = 400;

    private final int width;
    private final int height;
    private final String name;
    private final Svg svg = new Svg(2048);

    /** An empty panel. Its name says what it shows, to someone who cannot see it. */
    public Panel(int width, int height, String name) {
        this.width = width;
        this.height = height;
        this.name = name;
    }

    public void caption(String words) {
        text("caption", width / 2, 24, words);
    }

    /** Words on a baseline, centred on x unless the style says {@code start} or {@code end}. */
    public void text(String style, int x, int y, String words) {
        svg.text(style, x, y, words);
    }

    public void box(String style, int x, int y, int boxWidth, int boxHeight) {
        svg.tag("rect", style).set("x", x).set("y", y);
        svg.set("width", boxWidth).set("height", boxHeight).set("rx", 8).empty();
    }

    /** Any shape, in SVG's path notation. */
    public void path(String style, String outline) {
        svg.path(style, outline);
    }

    /** An arrowhead centred on a point. Of {@code right} and {@code down}, one is 0 and the other 1 or -1. */
    public void arrowhead(String style, int x, int y, int right, int down) {
        path("arrowhead " + style, triangle(x, y, right, down, 7));
    }

    /** Puts what {@code content} draws in one group, which a style sheet or a script can then treat as a whole. */
    public void group(String style, Runnable content) {
        svg.tag("g", style).open();
        content.run();
        svg.close("g");
    }

    /** As {@link #group}, with the origin moved to a point and 100 of the content's units as long as {@code size}. */
    @Internal
    public void group(String style, int x, int y, int size, Runnable content) {
        svg.tag("g", style).place(x, y, size).open();
        content.run();
        svg.close("g");
    }

    static String triangle(int x, int y, int right, int down, int size) {
        return "M" + (x + right * size) + " " + (y + down * size) + "l" + (down - 2 * right) * size + " "
                + (right - 2 * down) * size + " " + -2 * down * size + " " + -2 * right * size + "z";
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    Svg svg() {
        return svg;
    }

    /** Ends an {@code svg} tag that the caller has started and sized. */
    void finish(Svg out) {
        out.set("viewBox", "0 0 " + width + " " + height).named(name).open();
        out.include(svg);
        out.close("svg");
    }
}
