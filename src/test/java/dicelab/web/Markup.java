package dicelab.web;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** What a page is built of, whatever its words and numbers. */
final class Markup {
    private static final Set<String> VALUE_MATTERS = Set.of("class", "role", "type");

    private Markup() {}

    /** Each kind of element in the page, with the kind that it lies in. */
    static Set<String> kinds(String html) {
        return Jsoup.parse(html).body().stream()
                .map(element -> kind(element.parent()) + " > " + kind(element))
                .collect(Collectors.toSet());
    }

    /** A blank text or attribute makes another kind, since it may leave something without a name. */
    private static String kind(Element element) {
        Set<String> attributes = new TreeSet<>();
        element.attributes().forEach(each -> {
            boolean withValue =
                    VALUE_MATTERS.contains(each.getKey()) || each.getValue().isBlank();
            attributes.add(withValue ? each.getKey() + "=" + each.getValue() : each.getKey());
        });
        return element.tagName() + attributes + (element.hasText() ? "" : " blank");
    }
}
