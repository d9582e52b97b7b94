package dicelab.drawing;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/** A figure as it leaves the product: on white, with its panels in rows, and with words underneath. */
@Internal
public final class Picture {
    private static final int MARGIN = 16;
    private static final int WIDEST_ROW = 1060;
    private static final int NARROWEST_CAPTION = 400;
    private static final int SENTENCE_TYPE = 22;
    private static final int SMALL_TYPE = 18;
    private static final int LINE = 30;

    private final List<List<Panel>> rows = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final String title;
    private final int width;

    private record Line(String style, String words) {}

    /**
     * Any of the words may be empty.
     *
     * @param source says what this is a picture of, in small type over the sentence
     * @param notice says what is amiss with it
     */
    public Picture(Figure figure, String sentence, String source, String notice) {
        for (Panel panel : figure.panels()) {
            if (rows.isEmpty() || width(rows.get(rows.size() - 1)) + panel.width() > WIDEST_ROW) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(panel);
        }
        int widest = rows.stream().mapToInt(Picture::width).max().orElse(0);
        int room = (sentence + source + notice).isEmpty() ? widest : Math.max(widest, NARROWEST_CAPTION);
        width = room + 2 * MARGIN;
        title = sentence;
        // The source comes first, so that in a GIF it stays put while sentences grow and shrink.
        write("faint", source, SMALL_TYPE, room);
        write("sentence", sentence, SENTENCE_TYPE, room);
        write("alert", notice, SMALL_TYPE, room);
    }

    /** Every colour that the style sheet names for pictures, as RGB. The first is the paper's. */
    public static List<Integer> colours() {
        return StyleSheet.FIGURES.cascade(new Element("svg").addClass("pic")).values().stream()
                .flatMap(declared -> declared.values().stream())
                .filter(value -> value.startsWith("#"))
                .map(value -> value.length() == 4 ? value.replaceAll("\\w", "$0$0") : value)
                .map(Integer::decode)
                .toList();
    }

    public int width() {
        return width;
    }

    public int height() {
        int words = lines.isEmpty() ? 0 : LINE / 2 + lines.size() * LINE;
        return rows.stream().mapToInt(row -> height(row) + MARGIN).sum() + words + MARGIN;
    }

    /** A file of plain SVG, with no style sheet. */
    public String svg() {
        return elements().outerHtml() + "\n";
    }

    /** The elements of {@link #svg()}, made anew for the caller to change. */
    public Element elements() {
        Svg out = new Svg(16_000);
        out.tag("svg", "pic").set("xmlns", "http://www.w3.org/2000/svg");
        out.set("width", width).set("height", height());
        out.set("viewBox", "0 0 " + width + " " + height()).open();
        out.title(title);
        out.tag("rect", "paper").set("width", width).set("height", height()).empty();
        int y = MARGIN;
        for (List<Panel> row : rows) {
            int x = (width - width(row)) / 2;
            for (Panel panel : row) {
                out.tag("svg", "").set("x", x).set("y", y).set("overflow", "visible");
                panel.finish(out.set("width", panel.width()).set("height", panel.height()));
                x += panel.width();
            }
            y += height(row) + MARGIN;
        }
        if (!lines.isEmpty()) {
            out.path("divider", "M" + MARGIN + " " + y + "H" + (width - MARGIN));
        }
        for (Line line : lines) {
            y += LINE;
            out.text(line.style(), width / 2, y, line.words());
        }
        out.close("svg");
        return PlainSvg.of(out.toString(), StyleSheet.FIGURES);
    }

    private void write(String style, String words, int fontSize, int room) {
        Lines.balanced(words, fontSize, room).forEach(line -> lines.add(new Line(style, line)));
    }

    private static int width(List<Panel> row) {
        return row.stream().mapToInt(Panel::width).sum();
    }

    private static int height(List<Panel> row) {
        return row.stream().mapToInt(Panel::height).max().orElse(0);
    }
}
