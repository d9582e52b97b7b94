package dicelab.web.site;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.PictureFiles.Format;
import dicelab.web.site.PictureFiles.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The figures that a page offers to save. The fragment {@code site/figure :: save} adds one, and links to the page's own
 * URL with {@code figure=2.png}. That request renders the page again and answers with its second figure, so no page
 * needs a route or a name for its figures.
 */
@Internal
public final class PageFigures {
    private static final String FIELD = "figure";
    private static final Pattern FILE = Pattern.compile("([1-9][0-9]{0,3})\\.(svg|png)");

    private final PageRequest request;
    private final List<Frame> frames = new ArrayList<>();
    private Message title = Message.of("site.page.puzzles");

    /** The URLs of one figure's files. */
    public record Links(String png, String svg) {}

    PageFigures(PageRequest request) {
        this.request = request;
    }

    /** A route that also answers with any figure of its page. */
    static Function<PageRequest, Reply> orFigure(Function<PageRequest, Reply> page, PictureFiles files) {
        return request -> {
            Optional<String> asked = request.query().text(FIELD);
            if (asked.isEmpty()) {
                return page.apply(request);
            }
            Matcher file = FILE.matcher(asked.get());
            if (!file.matches()) {
                throw HttpError.badParameter(FIELD, Message.of("drawing.file.figure-name"));
            }
            int number = Integer.parseInt(file.group(1));
            return files.reply(
                    Format.valueOf(file.group(2).toUpperCase(Locale.ROOT)),
                    request.pathAsName() + "-figure-" + number,
                    request.language(),
                    language -> List.of(find(page, request.in(language), number)));
        };
    }

    /** For the template. The caption is a message or a string. */
    public Links add(Figure figure, @Nullable Object caption) {
        Language language = request.language();
        String sentence = caption instanceof Message message ? message.in(language) : Objects.toString(caption, "");
        frames.add(new Frame(figure, sentence, title.in(language)));
        return new Links(link(Format.PNG), link(Format.SVG));
    }

    /** Starts afresh, as a page begins to be written. */
    PageFigures of(Page page) {
        frames.clear();
        title = page.title();
        return this;
    }

    private String link(Format format) {
        return request.query().with(FIELD, frames.size() + "." + format.extension());
    }

    private static Frame find(Function<PageRequest, Reply> page, PageRequest request, int number) {
        // The page itself is of no use here: writing it is what lists its figures.
        Objects.requireNonNull(page.apply(request));
        List<Frame> frames = request.figures().frames;
        if (number > frames.size()) {
            throw HttpError.notFound("no-figure", frames.size());
        }
        return frames.get(number - 1);
    }
}
