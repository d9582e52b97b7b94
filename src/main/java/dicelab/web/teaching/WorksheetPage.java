package dicelab.web.teaching;

import dicelab.Internal;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Trace;
import dicelab.puzzle.Worksheet;
import dicelab.text.Message;
import dicelab.web.http.Fields;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A result as three sheets of paper: steps to work, a die to cut out, and the key. It starts after {@code step}.
 *
 * @param text the input as a program reads it, if there is room
 * @param ending the picture of the sheet's last step, in HTML
 * @param stretch null if the sheet has all the steps
 */
@Internal
public record WorksheetPage(
        Puzzle puzzle,
        String id,
        Message summary,
        Worksheet sheet,
        @Nullable String text,
        String ending,
        @Nullable Stretch stretch,
        Urls.Result result,
        String link,
        boolean withNet,
        boolean withKey)
        implements Page {
    /** The room for the input's text, beside the picture. */
    private static final int LINES = 15;

    /** A long table takes some of that room. */
    private static final int LINES_AND_STEPS = 30;

    private static final int CHARACTERS_A_LINE = 40;

    /** Which of the steps this sheet has, the latest step that one can start after, and the one that the next sheet starts after. */
    public record Stretch(
            Message words, int latest, @Nullable Integer later) {}

    public static WorksheetPage of(PageRequest request, Site site) {
        ResultStep at = ResultStep.of(request, site, Feature.WORKSHEET);
        Trace trace = at.trace();
        Fields query = request.query();
        // The button for the next sheet sends the box's step too, and a box that is not ticked sends nothing.
        int after = (int) Math.min(query.number("after").orElse(at.step()), at.lastStep() - 1);
        boolean chosen = query.text("chosen").isPresent();
        Worksheet sheet = at.puzzle().worksheet(trace, after, request.language());
        Urls.Result urls = at.urls(request);
        return new WorksheetPage(
                at.puzzle(),
                at.id(),
                at.solution().summary(),
                sheet,
                text(site, at, Math.min(LINES, LINES_AND_STEPS - sheet.lines().size()))
                        .orElse(null),
                trace.figure(sheet.last(), request.language()).html(),
                sheet.lines().size() < at.lastStep() ? stretch(at, sheet) : null,
                urls.at(after).inAnyLanguage(),
                request.shareable(urls.permalink()),
                !chosen || query.text("net").isPresent(),
                !chosen || query.text("key").isPresent());
    }

    @Override
    public String template() {
        return "teaching/worksheet";
    }

    @Override
    public Message title() {
        return Message.of("teaching.worksheet.title", PuzzleLinks.nameOf(puzzle), summary);
    }

    private static Stretch stretch(ResultStep at, Worksheet sheet) {
        return new Stretch(
                Message.of("teaching.worksheet.stretch", sheet.first(), sheet.last(), at.lastStep()),
                at.lastStep() - 1,
                sheet.last() < at.lastStep() ? sheet.last() : null);
    }

    private static Optional<String> text(Site site, ResultStep at, int lines) {
        if (site.permalinks().bytesOfInput(at.id()) > lines * (CHARACTERS_A_LINE + 1)) {
            return Optional.empty();
        }
        return Optional.of(at.solution().input().inputText())
                .filter(text -> text.lines().count() <= lines)
                .filter(text -> text.lines().allMatch(line -> line.length() <= CHARACTERS_A_LINE));
    }
}
