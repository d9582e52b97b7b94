package dicelab.web.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.web.http.Reply;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** People's text as CSV. Without a byte order mark, Korean Excel would read it as CP949. */
final class Spreadsheet {
    /** A cell that starts so would be run as a formula, quoted or not. East Asian versions take the wide forms too. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠]|[\\t\\r\\n]");

    /** Where the list separator is a semicolon, one would start a new cell. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

    private Spreadsheet() {}

    static Reply of(String fileName, String header, Stream<? extends List<?>> rows) {
        return Reply.compressed("text/csv;charset=utf-8", bytes -> {
                    Writer out = new OutputStreamWriter(bytes, UTF_8);
                    out.write('\uFEFF' + header + "\r\n");
                    for (Iterator<? extends List<?>> each = rows.iterator(); each.hasNext(); ) {
                        out.write(each.next().stream()
                                .map(Spreadsheet::cell)
                                .collect(Collectors.joining(",", "", "\r\n")));
                    }
                    out.flush();
                })
                .withHeader("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
    }

    private static String cell(Object value) {
        String text = value.toString();
        String inert = FORMULA.matcher(text).lookingAt() ? "'" + text : text;
        return NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
