package dicelab.drawing.raster;

import dicelab.Resources;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** A small alphabet of lines, for words that no font on the server can write. It needs no font library. */
final class StrokeLetters {
    private static final double EM = 20;
    private static final Letter SPACE = new Letter(6, "");
    private static final Map<Integer, Letter> LETTERS = Resources.text("/dicelab/drawing/letters.txt")
            .orElseThrow()
            .lines()
            .skip(1)
            .map(line -> line.split(" ", 3))
            .collect(Collectors.toUnmodifiableMap(
                    parts -> parts[0].codePointAt(0), parts -> new Letter(Integer.parseInt(parts[1]), parts[2])));

    private record Letter(int advance, String outline) {}

    private StrokeLetters() {}

    /** Puts lines in the place of a {@code text} element. */
    static void replace(Element text) {
        List<Letter> letters =
                text.text().codePoints().mapToObj(StrokeLetters::letter).toList();
        int length = letters.stream().mapToInt(Letter::advance).sum();
        int x = switch (text.attr("text-anchor")) {
            case "middle" -> -length / 2;
            case "end" -> -length;
            default -> 0;
        };
        String place = "translate(" + text.attr("x") + " " + text.attr("y") + ")scale("
                + Double.parseDouble(text.attr("font-size")) / EM + ")";
        Element group = text.shallowClone().clearAttributes().tagName("g");
        group.attr("transform", text.attr("transform") + place)
                .attr("fill", "none")
                .attr("stroke", text.attr("fill"))
                .attr("stroke-width", Canvas.isBold(text) ? "2.3" : "1.5")
                .attr("stroke-linecap", "round")
                .attr("stroke-linejoin", "round");
        for (Letter letter : letters) {
            if (!letter.outline().isEmpty()) {
                group.appendElement("path")
                        .attr("transform", "translate(" + x + " 0)")
                        .attr("d", letter.outline());
            }
            x += letter.advance();
        }
        text.replaceWith(group);
    }

    private static Letter letter(int code) {
        return Character.isSpaceChar(code)
                ? SPACE
                : LETTERS.getOrDefault(code, Objects.requireNonNull(LETTERS.get((int) '?')));
    }
}
