package dicelab.web.site;

import dicelab.Internal;
import dicelab.puzzle.Listing;
import dicelab.text.Language;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.unbescape.html.HtmlEscape;

/** A reference solution as highlighted HTML. It knows just enough of their languages for the project's own few files. */
@Internal
public final class SourceHtml {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<literal>\\b[0-9]+\\b|\"[^\"]*\"|'[^']*')|#include|\\b(?:auto|class|const|continue|else"
                    + "|enum|final|for|fun|if|import|(?<![`.]|Scanner )in(?!\\.)|int|namespace|new|not|and|null|public|return|static|using|val|var|void|while)\\b|[<>&]");
    private static final Map<String, String> HIGHLIGHTED = new ConcurrentHashMap<>();

    private SourceHtml() {}

    /** A {@code code} element with one child for each line: a {@code mark} if it is of one of these parts. */
    public static String of(Listing listing, Language language, Set<String> parts) {
        StringBuilder html = new StringBuilder("<code>");
        for (Listing.Line line : listing.lines()) {
            String tag = parts.contains(line.part()) ? "mark" : "span";
            html.append('<').append(tag).append('>');
            html.append(HIGHLIGHTED.computeIfAbsent(
                    line.code(), code -> TOKEN.matcher(code).replaceAll(SourceHtml::token)));
            if (line.comment() != null) {
                html.append(span("comment", line.commentIn(language)));
            }
            html.append("\n</").append(tag).append('>');
        }
        return html.append("</code>").toString();
    }

    private static String token(MatchResult token) {
        String text = token.group();
        String html = "<>&".contains(text)
                ? HtmlEscape.escapeHtml4Xml(text)
                : span(token.group(1) == null ? "keyword" : "literal", text);
        return Matcher.quoteReplacement(html);
    }

    private static String span(String kind, String text) {
        return "<span class=\"" + kind + "\">" + HtmlEscape.escapeHtml4Xml(text) + "</span>";
    }
}
