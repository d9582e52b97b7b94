package dicelab.web.teaching;

import dicelab.Resources;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A puzzle's lesson, which ends with its reference solutions. */
record LessonPage(Puzzle puzzle, Lesson lesson, List<Listing> listings) implements Page {

    /** A reference solution: the very file that the tests run. */
    record Listing(String id, String language, String file, String code) {}

    static LessonPage of(PageRequest request, Puzzle puzzle) {
        List<Listing> listings = Stream.of(
                        listing(puzzle, "java", "Java", "Main.java"),
                        listing(puzzle, "python", "Python", "solution.py"))
                .flatMap(Optional::stream)
                .toList();
        return new LessonPage(puzzle, puzzle.lesson(request.language()), listings);
    }

    @Override
    public String template() {
        return "teaching/lesson";
    }

    @Override
    public Message title() {
        return Message.of("teaching.lesson.title", PuzzleLinks.nameOf(puzzle));
    }

    private static Optional<Listing> listing(Puzzle puzzle, String id, String language, String file) {
        return Resources.text("/dicelab/" + puzzle.id() + "/solution/" + file)
                .map(code -> new Listing(id, language, file, code));
    }
}
