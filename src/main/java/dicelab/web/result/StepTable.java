package dicelab.web.result;

import dicelab.puzzle.Trace;
import dicelab.puzzle.Trace.Row;
import dicelab.text.Message;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The page of the step table that holds the current step. The first has step 0 as well.
 *
 * @param rows HTML, as is {@code strip}, the {@link CommandStrip} that spans them
 */
record StepTable(
        Message title,
        List<Message> columns,
        String rows,
        String strip,
        @Nullable String earlier,
        @Nullable String later) {
    /** A cell such as "(1, 1)" or "3 north", which stays on one line. */
    private static final Pattern PAIR = Pattern.compile("\\(?\\d+,? \\S+");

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
                CommandStrip.html(at, first, last, urls, request.language()),
                first == 0 ? null : urls.at(first - ROWS_A_PAGE).stepper(null),
                last == at.lastStep() ? null : urls.at(last + 1).stepper(null));
    }

    private static String html(List<Row> rows, Urls.Result current) {
        Html html = new Html();
        for (Row row : rows) {
            html.tag("<tr data-row=\"" + row.step() + (row.idle() ? "\" class=\"idle\"" : "\""));
            html.tag(row.step() == current.step() ? " aria-current=\"step\">" : ">");
            html.tag("<th scope=\"row\">").link(current.at(row.step()).stepper(null), " data-go");
            html.text(row.step()).tag("</a></th><td>").tag(row.net()).tag("</td>");
            for (String cell : row.cells()) {
                boolean mayWrap = cell.contains(" ") && !PAIR.matcher(cell).matches();
                html.tag(mayWrap ? "<td class=\"prose\">" : "<td>").text(cell).tag("</td>");
            }
            html.tag("</tr>\n");
        }
        return html.toString();
    }
}
