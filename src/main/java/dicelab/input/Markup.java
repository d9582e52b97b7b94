package dicelab.input;

import org.jspecify.annotations.Nullable;

/** Recognises the tags and entities of web pages and forums, and the escapes of a string in code. */
final class Markup {
    private static final String[] ROW_TAGS = {"br", "p", "div", "tr", "li", "pre", "blockquote", "textarea"};
    private static final String[] CELL_TAGS = {"td", "th"};
    private static final String[] STYLE_TAGS = {
        "code", "span", "b", "i", "u", "em", "strong", "font", "samp", "kbd", "tt", "quote", "spoiler", "table",
        "tbody", "thead", "ul", "ol", "h", "html", "body"
    };
    private static final String[] SPACES = {"&nbsp;", "&#160;", "&#xa0;", "&#xA0;", "&#32;", "&ensp;", "&emsp;"};
    private static final int LONGEST_ENTITY = 10;

    private final byte[] text;
    private int end;

    Markup(byte[] text) {
        this.text = text;
    }

    /** What the markup that starts here stands for, or null if none does. */
    @Nullable
    Token at(int from) {
        end = from + 2;
        int second = Bytes.charAt(text, from + 1);
        return switch (text[from]) {
            case '<' -> tag(from, '>');
            case '[' -> tag(from, ']');
            case '&' -> entity(from);
            case '*' -> second == '*' ? Token.STYLE : null;
            case '\\' -> escape(second);
            default -> null;
        };
    }

    /** Where the markup that was last found ends. */
    int end() {
        return end;
    }

    private static @Nullable Token escape(int letter) {
        return switch (letter) {
            case 'n', 'r' -> Token.BREAK;
            case 't' -> Token.CELL;
            default -> null;
        };
    }

    private @Nullable Token tag(int from, char closer) {
        int name = from + (Bytes.charAt(text, from + 1) == '/' ? 2 : 1);
        int nameEnd = Bytes.endOfLatin(text, name);
        Token token = nameEnd == name ? null : tagNamed(name, nameEnd);
        if (token == null || (closer == ']' && "]=".indexOf(Bytes.charAt(text, nameEnd)) < 0)) {
            return null;
        }
        // Giving up at the next opener keeps a line of unclosed tags linear.
        for (int at = nameEnd;
                at < text.length && text[at] != text[from] && text[at] != '\n' && text[at] != '\r';
                at++) {
            if (text[at] == closer) {
                end = at + 1;
                return token;
            }
        }
        return null;
    }

    private @Nullable Token tagNamed(int from, int to) {
        if (Bytes.isOneOf(text, from, to, ROW_TAGS)) {
            return Token.BREAK;
        }
        if (Bytes.isOneOf(text, from, to, CELL_TAGS)) {
            return Token.CELL;
        }
        return Bytes.isOneOf(text, from, to, STYLE_TAGS) ? Token.STYLE : null;
    }

    /** One that is written with digits is a word, so that they are never taken for a number. */
    private @Nullable Token entity(int from) {
        end = from + 1;
        while (end < text.length
                && end < from + LONGEST_ENTITY
                && (text[end] == '#' || Character.isLetterOrDigit(text[end]))) {
            end++;
        }
        if (end == from + 1 || Bytes.charAt(text, end++) != ';') {
            return null;
        }
        for (String space : SPACES) {
            if (Bytes.startsWith(text, from, space)) {
                return Token.SPACE;
            }
        }
        return Bytes.startsWith(text, from, "&gt;") || Bytes.startsWith(text, from, "&quot;")
                ? Token.QUOTE
                : Token.WORD;
    }
}
