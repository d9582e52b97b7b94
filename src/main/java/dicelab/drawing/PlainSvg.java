package dicelab.drawing;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * Writes a style sheet into a picture as presentation attributes, which every SVG reader knows, and drops the shapes
 * that it hides. So files look as pages do, though colours and type are written down only once.
 */
final class PlainSvg {
    private static final Pattern PRESENTATION = Pattern.compile(
            "(fill|stroke)(-.+)?|opacity|paint-order|font-(family|size|style|weight)|text-(anchor|decoration)");
    private static final Pattern INNERMOST_VARIABLE = Pattern.compile("var\\((--[\\w-]+)(?:,\\s*([^()]*))?\\)");
    private static final Pattern PIXELS = Pattern.compile("(?<=\\d)px");
    private static final Pattern SCALE = Pattern.compile("scale\\(([\\d.]+)\\)");

    private PlainSvg() {}

    /** The markup must be one {@code svg} element of the class {@code pic}. */
    static Element of(String markup, StyleSheet styles) {
        Document document = Jsoup.parse(markup, Parser.xmlParser());
        Element root = document.child(0);
        style(root, styles.cascade(root), Map.of(), 1);
        // Only now, since a selector may ask about an element's neighbours.
        root.select("[visibility=hidden], [display=none], [opacity=0]").remove();
        return root;
    }

    private static void style(
            Element element,
            Map<Element, Map<String, String>> styles,
            Map<String, String> inherited,
            double outerScale) {
        Map<String, String> declared = styles.getOrDefault(element, Map.of());
        Map<String, String> variables = new HashMap<>(inherited);
        declared.forEach((property, value) -> {
            if (property.startsWith("--")) {
                variables.put(property, resolved(value, variables));
            }
        });
        Matcher scaled = SCALE.matcher(element.attr("transform"));
        double scale = scaled.find() ? outerScale * Double.parseDouble(scaled.group(1)) : outerScale;
        for (Element child : element.children()) {
            style(child, styles, variables, scale);
        }
        declared.forEach((property, value) -> present(element, property, resolved(value, variables)));
        // Many readers ignore this effect, so the width makes up for the scale instead.
        if ("non-scaling-stroke".equals(declared.get("vector-effect"))) {
            double width = Double.parseDouble(element.attr("stroke-width")) / scale;
            element.attr("stroke-width", String.format(Locale.ROOT, "%.2f", width));
        }
    }

    private static void present(Element element, String property, String css) {
        String value = PIXELS.matcher(css).replaceAll("").replace('"', '\'');
        if (property.equals("translate")) {
            element.attr("transform", "translate(" + value + ")" + element.attr("transform"));
        } else if (PRESENTATION.matcher(property).matches()
                || List.of("visibility", "display").contains(property)) {
            element.attr(property, value);
        }
    }

    private static String resolved(String value, Map<String, String> variables) {
        Matcher variable = INNERMOST_VARIABLE.matcher(value);
        if (!variable.find()) {
            return value;
        }
        String found = variables.getOrDefault(variable.group(1), variable.group(2));
        if (found == null) {
            throw new IllegalStateException("figure.css uses " + variable.group(1) + " where it has no value");
        }
        return resolved(variable.replaceFirst(Matcher.quoteReplacement(found)), variables);
    }
}
