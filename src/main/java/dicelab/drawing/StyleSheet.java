package dicelab.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * The rules of {@code figure.css} that hold for a picture wherever it is: those that start with {@code .pic}, outside
 * any at-rule. The others lay a picture out on a page, or suit it to a screen.
 */
final class StyleSheet {
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");
    private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![^(]*\\))");
    private static final Pattern CLASS_OR_ATTRIBUTE = Pattern.compile("[.\\[]|:(?!not|is|has)");
    private static final Pattern TAG = Pattern.compile("[ >+~(][a-z]");
    private static final Pattern DECLARATION = Pattern.compile("([a-z0-9-]+)\\s*:\\s*([^;]+)");

    static final StyleSheet FIGURES = new StyleSheet(Figure.styles());

    /** The weakest first. */
    private final List<Rule> rules = new ArrayList<>();

    /** The selector stays text: once parsed, it remembers its matches in every thread that used it. */
    private record Rule(String selector, long specificity, Map<String, String> declarations) {}

    StyleSheet(String source) {
        String css = COMMENT.matcher(source).replaceAll("");
        int start = 0;
        int depth = 0;
        for (int i = 0; i < css.length(); i++) {
            if (css.charAt(i) == '{') {
                depth++;
            } else if (css.charAt(i) == '}' && --depth == 0) {
                int brace = css.indexOf('{', start);
                add(css.substring(start, brace).strip(), css.substring(brace + 1, i));
                start = i + 1;
            }
        }
        rules.sort(Comparator.comparingLong(Rule::specificity));
    }

    /** The declarations that win on each element of a picture that has any, with their variables as they were written. */
    Map<Element, Map<String, String>> cascade(Element picture) {
        Map<Element, Map<String, String>> winners = new HashMap<>();
        for (Rule rule : rules) {
            for (Element element : picture.select(rule.selector())) {
                winners.computeIfAbsent(element, unused -> new LinkedHashMap<>())
                        .putAll(rule.declarations());
            }
        }
        return winners;
    }

    private void add(String selectors, String block) {
        Map<String, String> declarations = new LinkedHashMap<>();
        for (Matcher found = DECLARATION.matcher(block); found.find(); ) {
            declarations.put(found.group(1), found.group(2).strip());
        }
        COMMA_OUTSIDE_BRACKETS
                .splitAsStream(selectors)
                .map(String::strip)
                .filter(selector -> selector.matches("\\.pic\\b.*"))
                .forEach(selector -> rules.add(new Rule(selector, specificity(selector), declarations)));
    }

    private static long specificity(String selector) {
        return 100 * CLASS_OR_ATTRIBUTE.matcher(selector).results().count()
                + TAG.matcher(selector).results().count();
    }
}
