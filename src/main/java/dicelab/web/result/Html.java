package dicelab.web.result;

import org.unbescape.html.HtmlEscape;

/** Writes the parts of a result that repeat, on which a template would spend most of the page's time. */
final class Html {
    private final StringBuilder html = new StringBuilder(1024);

    /** Adds markup as it is. */
    Html tag(String markup) {
        html.append(markup);
        return this;
    }

    Html text(Object text) {
        return tag(HtmlEscape.escapeHtml4Xml(text.toString()));
    }

    /** Opens a link. {@code attributes} is markup: empty, or with a space before each. */
    Html link(String href, String attributes) {
        return tag("<a href=\"").text(href).tag("\"").tag(attributes).tag(">");
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
