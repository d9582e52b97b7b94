package dicelab.web;

import dicelab.puzzle.Trace.Row;
import java.util.List;
import java.util.function.IntFunction;
import org.unbescape.html.HtmlEscape;

/** The body of the step table. It is written here because a template would spend most of a page's time on its cells. */
final class StepRows {

    private StepRows() {}

    static String html(List<Row> rows, int current, IntFunction<String> hrefs) {
        StringBuilder html = new StringBuilder(rows.size() * 1024);
        for (Row row : rows) {
            html.append(row.idle() ? "<tr class=\"idle\"" : "<tr");
            html.append(row.step() == current ? " aria-current=\"step\">" : ">");
            html.append("<th scope=\"row\"><a data-go href=\"").append(escape(hrefs.apply(row.step())));
            html.append("\">").append(row.step()).append("</a></th><td>");
            html.append(row.net()).append("</td>");
            for (String cell : row.cells()) {
                html.append("<td>").append(escape(cell)).append("</td>");
            }
            html.append("</tr>\n");
        }
        return html.toString();
    }

    private static String escape(String text) {
        return HtmlEscape.escapeHtml4Xml(text);
    }
}
