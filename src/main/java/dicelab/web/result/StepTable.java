package dicelab.web.result;

import dicelab.puzzle.Trace;
import dicelab.puzzle.Trace.Row;
import dicelab.text.Message;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.unbescape.html.HtmlEscape;

/**
 * The page of the step table that holds the current step. The first has step 0 as well.
 *
 * @param rows HTML, which is written here because a template would spend most of a page's time on its cells
 */
record StepTable(
        Message title,
        List<Message> columns,
        String rows,
        @Nullable String earlier,
        @Nullable String later) {
    private static final int ROWS_A_PAGE = 20;

    static StepTable of(PageRequest request, ResultStep at) {
        int before = Math.max(0, at.step() - 1) / ROWS_A_PAGE * ROWS_A_PAGE;
        int first = before == 0 ? 0 : before + 1;
        int last = Math.min(at.lastStep(), before + ROWS_A_PAGE);
        Urls.Result urls = at.urls(request);
        Trace trace = at.trace();
        return new StepTable(
                Message.of(first == last ? "result.table.title.one" : "result.table.title", first, last),
                trace.columns(),
                html(trace.rows(first, last, request.language()), urls),
                first == 0 ? null : urls.at(first - ROWS_A_PAGE).stepper(null),
                last == at.lastStep() ? null : urls.at(last + 1).stepper(null));
    }

    private static String html(List<Row> rows, Urls.Result current) {
        StringBuilder html = new StringBuilder(rows.size() * 1024);
        for (Row row : rows) {
            html.append("<tr data-row=\"").append(row.step()).append(row.idle() ? "\" class=\"idle\"" : "\"");
            html.append(row.step() == current.step() ? " aria-current=\"step\">" : ">");
            html.append("<th scope=\"row\"><a data-go href=\"")
                    .append(escape(current.at(row.step()).stepper(null)));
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
