package dicelab.web.site;

import dicelab.Internal;
import dicelab.text.Language;
import dicelab.text.Message;
import org.jspecify.annotations.Nullable;
import org.unbescape.html.HtmlEscape;

/**
 * What a search engine or a messenger shows of a link: the description and the Open Graph tags.
 *
 * @param link a whole URL, as is {@code picture}; null where the page names none
 */
@Internal
public record Preview(
        Message description,
        @Nullable String link,
        @Nullable String picture) {

    String html(Message title, Language language) {
        String words = description.in(language);
        StringBuilder html = new StringBuilder(1024);
        meta(html, "name=\"description", words);
        meta(html, "property=\"og:type", "website");
        meta(html, "property=\"og:site_name", "Dice Lab");
        meta(html, "property=\"og:title", title.in(language));
        meta(html, "property=\"og:description", words);
        if (link != null) {
            meta(html, "property=\"og:url", link);
        }
        if (picture != null) {
            meta(html, "property=\"og:image", picture);
            meta(html, "name=\"twitter:card", "summary_large_image");
        }
        return html.toString();
    }

    private static void meta(StringBuilder html, String name, String content) {
        html.append("<meta ").append(name).append("\" content=\"");
        html.append(HtmlEscape.escapeHtml4Xml(content)).append("\">\n");
    }
}
