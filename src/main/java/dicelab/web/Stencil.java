package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.unbescape.html.HtmlEscape;

/**
 * A page that is rendered once, with blanks, and filled many times. The steps of one result differ in a dozen places,
 * and running the template for each would cost more than drawing it.
 */
final class Stencil {
    /** A private-use character, which escaping leaves alone. No user's text may be rendered into a stencil. */
    private static final String EDGE = "\uE000";

    private final byte[][] fixed;
    private final String[] blanks;
    private final int size;

    /** What goes into the blanks. */
    static final class Filling {
        private final Map<String, byte[]> byBlank = new HashMap<>();

        Filling text(String blank, Object text) {
            return html(blank, HtmlEscape.escapeHtml4Xml(text.toString()));
        }

        Filling html(String blank, String html) {
            byBlank.put(blank, html.getBytes(UTF_8));
            return this;
        }
    }

    Stencil(String html) {
        String[] parts = html.split(EDGE, -1);
        blanks = new String[parts.length / 2];
        fixed = new byte[blanks.length + 1][];
        for (int i = 0; i < parts.length; i++) {
            if (i % 2 == 0) {
                fixed[i / 2] = parts[i].getBytes(UTF_8);
            } else {
                blanks[i / 2] = parts[i];
            }
        }
        size = html.getBytes(UTF_8).length;
    }

    /** What to give a template in place of a value. */
    static String blank(String name) {
        return EDGE + name + EDGE;
    }

    byte[] fill(Filling filling) {
        ByteArrayOutputStream page = new ByteArrayOutputStream(4 * size);
        for (int i = 0; i < blanks.length; i++) {
            page.writeBytes(fixed[i]);
            page.writeBytes(Objects.requireNonNull(filling.byBlank.get(blanks[i]), blanks[i]));
        }
        page.writeBytes(fixed[blanks.length]);
        return page.toByteArray();
    }

    /** In bytes. */
    int size() {
        return size;
    }
}
