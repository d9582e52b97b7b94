package dicelab.web.teaching;

import dicelab.Internal;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.SourceHtml;
import java.util.List;
import java.util.Set;

/** A puzzle's lesson, which ends with its reference solutions. */
@Internal
public record LessonPage(Puzzle puzzle, Lesson lesson, List<Highlighted> listings) implements Page {

    record Highlighted(Listing listing, String html) {}

    public static LessonPage of(PageRequest request, Puzzle puzzle) {
        List<Highlighted> listings = Listing.of(puzzle).stream()
                .map(listing -> new Highlighted(listing, SourceHtml.of(listing, request.language(), Set.of())))
                .toList();
        return new LessonPage(puzzle, puzzle.lesson(request.language()), listings);
    }

    @Override
    public boolean isProjected() {
        return true;
    }

    @Override
    public String template() {
        return "teaching/lesson";
    }

    @Override
    public Message title() {
        return Message.of("teaching.lesson.title", PuzzleLinks.nameOf(puzzle));
    }
}
