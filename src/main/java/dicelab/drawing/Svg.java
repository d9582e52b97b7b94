package dicelab.drawing;

/** Writes SVG elements. Text and attribute values are escaped. */
final class Svg {
    private final StringBuilder out;

    Svg(int capacity) {
        out = new StringBuilder(capacity);
    }

    /** Starts a tag, with these classes if there are any. {@link #empty}, {@link #open} or {@link #text} ends it. */
    Svg tag(String name, String classes) {
        out.append('<').append(name);
        return classes.isEmpty() ? this : set("class", classes);
    }

    Svg set(String attribute, int value) {
        out.append(' ').append(attribute).append("=\"").append(value).append('"');
        return this;
    }

    Svg set(String attribute, String value) {
        out.append(' ').append(attribute).append("=\"");
        escape(value);
        out.append('"');
        return this;
    }

    /** Moves the element's origin to a point, and makes 100 of its units as long as {@code size}. */
    Svg place(int x, int y, int size) {
        return set("transform", "translate(" + x + " " + y + (size == 100 ? ")" : ")scale(" + hundredths(size) + ")"));
    }

    /** Gives the element the name that a screen reader says in place of its content. */
    Svg named(String name) {
        return set("role", "img").set("aria-label", name);
    }

    void empty() {
        out.append("/>");
    }

    void open() {
        out.append('>');
    }

    void close(String name) {
        out.append("</").append(name).append('>');
    }

    /** A whole text element, or nothing for no words. */
    void text(String classes, int x, int y, String words) {
        if (!words.isEmpty()) {
            tag("text", classes).set("x", x).set("y", y).open();
            escape(words);
            close("text");
        }
    }

    void path(String classes, String outline) {
        tag("path", classes).set("d", outline).empty();
    }

    void include(Svg other) {
        out.append(other.out);
    }

    /** What a file is called by a browser or a screen reader, or nothing for no words. */
    void title(String words) {
        if (!words.isEmpty()) {
            out.append("<title>");
            escape(words);
            close("title");
        }
    }

    /** 87 as ".87", and 100 as "1". */
    static String hundredths(int value) {
        int size = Math.abs(value);
        if (size % 100 == 0) {
            return Integer.toString(value / 100);
        }
        return (value < 0 ? "-" : "") + (size < 100 ? "" : size / 100) + (size % 100 < 10 ? ".0" : ".") + size % 100;
    }

    private void escape(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                default -> out.append(c);
            }
        }
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
