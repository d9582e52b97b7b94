package dicelab.drawing;

import dicelab.Internal;
import dicelab.Resources;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Panels side by side. The style sheet scales a figure so that a row of 1,060 units fits its container; in a narrow
 * one it fits 560 units, and the panels wrap.
 */
public final class Figure {
    private static final int USUAL_LENGTH = 12_000;
    private static final String STYLES =
            Resources.text("/webapp/styles/figure.css").orElseThrow();

    private final List<Panel> panels;

    public Figure(List<Panel> panels) {
        this.panels = List.copyOf(panels);
    }

    public static Figure of(Panel... panels) {
        return new Figure(List.of(panels));
    }

    @Internal
    public boolean isEmpty() {
        return panels.isEmpty();
    }

    /** The two widest panels, for where there is room for no more. Of a before and an after it takes the after. */
    public Figure gist() {
        List<Panel> widest = panels.stream()
                .sorted(Comparator.comparingInt(Panel::width))
                .skip(Math.max(0, panels.size() - 2))
                .toList();
        return new Figure(panels.stream().filter(widest::contains).toList());
    }

    /** With one more panel at its end. */
    @Internal
    public Figure with(Panel last) {
        return new Figure(Stream.concat(panels.stream(), Stream.of(last)).toList());
    }

    /** The style sheet of all pictures. */
    public static String styles() {
        return STYLES;
    }

    /** For a page: a {@code div.figure} of SVG panels, which wrap on a narrow screen. */
    public String html() {
        Svg out = new Svg(USUAL_LENGTH);
        out.tag("div", "figure").open();
        for (Panel panel : panels) {
            // An em is 100 units, so the style sheet scales every panel alike by setting one font size.
            out.tag("svg", "pic").set("width", Svg.hundredths(panel.width()) + "em");
            panel.finish(out.set("height", Svg.hundredths(panel.height()) + "em"));
        }
        out.close("div");
        return out.toString();
    }

    /** As one file of plain SVG, in the light colours. */
    public String svgFile() {
        return new Picture(this, "", "", "").svg();
    }

    /** Each panel as a figure by itself. */
    @Internal
    public List<Figure> apart() {
        return panels.stream().map(Figure::of).toList();
    }

    List<Panel> panels() {
        return panels;
    }
}
