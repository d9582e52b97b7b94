package dicelab.web.sets;

import dicelab.Internal;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.result.Scene;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.SetItem;
import dicelab.web.teaching.LessonPage;
import dicelab.web.teaching.MistakePage;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws a set's items for one request. A lesson is worked out once, however many of its sections are shown. */
@Internal
public final class ItemViews {
    private final PageRequest request;
    private final Map<String, Page> lessons = new HashMap<>();

    /**
     * One item, drawn.
     *
     * @param kind names its fragment of {@code sets/item.html}
     * @param page the page that it is a part of, whose template reads {@code puzzle}
     */
    public record ItemView(
            String kind,
            Message name,
            @Nullable Scene scene,
            @Nullable Page page,
            @Nullable PuzzleLinks puzzle,
            String section) {}

    public ItemViews(PageRequest request) {
        this.request = request;
    }

    public ItemView of(SetItem item) {
        if (item instanceof SetItem.Result result) {
            return new ItemView(
                    "step", item.name(), Scene.asProjected(result.at(), request.language()), null, null, "");
        }
        if (item instanceof SetItem.LessonSection part) {
            Page lesson = lessons.computeIfAbsent(part.puzzle().id(), id -> LessonPage.of(request, part.puzzle()));
            return new ItemView("chapter", item.name(), null, lesson, links(part.puzzle()), part.section());
        }
        if (item instanceof SetItem.KnownMistake known) {
            Puzzle puzzle = known.notes().puzzle();
            Page page = MistakePage.of(request, puzzle, known.notes().mistake().id());
            return new ItemView("mistake", item.name(), null, page, links(puzzle), "");
        }
        return new ItemView("missing", item.name(), null, null, null, "");
    }

    private PuzzleLinks links(Puzzle puzzle) {
        return PuzzleLinks.of(puzzle, request.urls());
    }
}
