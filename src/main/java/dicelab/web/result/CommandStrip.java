package dicelab.web.result;

import dicelab.puzzle.Trace.Command;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import java.util.List;

/**
 * The commands in a row, with what each printed under it. It spans the table's page and a few steps more, so the player
 * fetches it only with the table, and in between moves the mark. The style sheet hides the output past the mark.
 */
final class CommandStrip {
    private static final int STEPS_PAST_THE_TABLE = 4;

    private CommandStrip() {}

    /** Empty for a puzzle without commands. */
    static String html(ResultStep at, int firstRow, int lastRow, Urls.Result urls, Language language) {
        int first = Math.max(1, firstRow - STEPS_PAST_THE_TABLE);
        int last = Math.min(at.lastStep(), lastRow + STEPS_PAST_THE_TABLE);
        List<Command> commands = at.trace().commands(first, last);
        if (commands.isEmpty()) {
            return "";
        }
        Html html = new Html().tag("<p><span>");
        html.text(Message.of("result.page.commands").in(language)).tag("</span> <span>");
        html.text(Message.of("result.page.printed").in(language)).tag("</span></p><div>");
        if (first == 1) {
            cell(html, new Command(0, "·", ""), urls);
        } else {
            html.tag("<span>…</span>");
        }
        commands.forEach(command -> cell(html, command, urls));
        return html.tag(last < at.lastStep() ? "<span>…</span></div>" : "</div>")
                .toString();
    }

    /** The table has the same links, so these are no stops for the Tab key. */
    private static void cell(Html html, Command command, Urls.Result urls) {
        String query =
                urls.at(command.step()).stepper(null).substring(urls.permalink().length());
        html.link(
                query,
                " data-go tabindex=\"-1\" data-row=\"" + command.step() + "\""
                        + (command.step() == urls.step() ? " aria-current=\"step\"" : ""));
        html.text(command.given()).tag("<b>").text(command.printed()).tag("</b></a>");
    }
}
