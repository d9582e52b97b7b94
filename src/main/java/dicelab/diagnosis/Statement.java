package dicelab.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.Input;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;

/**
 * A puzzle's statement, as LaTeX for the package format and as HTML for DOMjudge, which shows no LaTeX. Both come from
 * the messages {@code PUZZLE.statement.*}: paragraphs of plain text, of which an indented one is a diagram.
 */
record Statement(String puzzleId) {
    private static final List<String> HEADED_PARTS = List.of("input", "output");

    String name(Language language) {
        return text("name", language);
    }

    /** Without the samples, which the format's tools add. */
    String latex(Language language) {
        StringBuilder latex = new StringBuilder("\\problemname{" + name(language) + "}\n");
        appendLatex(latex, text("rules", language));
        for (String part : HEADED_PARTS) {
            latex.append("\n\\section*{").append(heading(part, language)).append("}\n");
            appendLatex(latex, text(part, language));
        }
        return latex.toString();
    }

    /** In every language, since a problem in DOMjudge has one statement. */
    String html(List<Input> samples) {
        StringBuilder html = new StringBuilder("""
                <!DOCTYPE html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <style>
                body { max-width: 44em; margin: auto; padding: 1em; font: 1rem/1.6 system-ui, sans-serif; word-break: keep-all }
                pre { padding: .6em 1em; background: #8882; line-height: 1.3 }
                .sample { display: grid; grid-template-columns: 2fr 1fr; gap: 1em }
                </style>
                """);
        html.append(element("title", name(Language.EN)));
        for (Language language : Language.values()) {
            html.append("<article lang=\"").append(language.code()).append("\">\n");
            html.append(element("h1", name(language)));
            appendHtml(html, text("rules", language));
            for (String part : HEADED_PARTS) {
                html.append(element("h2", heading(part, language)));
                appendHtml(html, text(part, language));
            }
            for (int i = 0; i < samples.size(); i++) {
                html.append(element(
                        "h2", Message.of("diagnosis.statement.sample", i + 1).in(language)));
                html.append("<div class=\"sample\">\n");
                html.append(element("pre", samples.get(i).inputText()));
                html.append(element("pre", new String(samples.get(i).outputBytes(), UTF_8)));
                html.append("</div>\n");
            }
            html.append("</article>\n");
        }
        return html.append("</html>\n").toString();
    }

    private static void appendLatex(StringBuilder latex, String text) {
        for (String paragraph : text.split("\n\n", -1)) {
            latex.append('\n');
            latex.append(
                    paragraph.startsWith(" ")
                            ? "\\begin{verbatim}\n" + paragraph + "\n\\end{verbatim}"
                            : paragraph.replaceAll("[#$%&_{}]", "\\\\$0").replace('’', '\''));
            latex.append('\n');
        }
    }

    private static void appendHtml(StringBuilder html, String text) {
        for (String paragraph : text.split("\n\n", -1)) {
            html.append(element(paragraph.startsWith(" ") ? "pre" : "p", paragraph));
        }
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + text.replace("&", "&amp;").replace("<", "&lt;") + "</" + tag + ">\n";
    }

    private String text(String part, Language language) {
        return Message.of(puzzleId + ".statement." + part).in(language);
    }

    private static String heading(String part, Language language) {
        return Message.of("diagnosis.statement." + part).in(language);
    }
}
