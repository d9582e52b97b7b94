package dicelab.web;

import dicelab.Resources;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.List;
import java.util.Map;

/** A puzzle's lesson, which ends with its reference solutions. */
record LessonPage(Site site, Puzzle puzzle) {

    /** A reference solution: the very file that the tests run. */
    record Listing(String id, String language, String file, String code) {}

    Reply show(Visit visit) {
        Lesson lesson = puzzle.lesson(visit.language());
        Map<String, Object> model = Map.of(
                "puzzle", puzzle.id(),
                "sections", lesson.sections(),
                "net", lesson.net(),
                "exhibits", lesson.exhibits(),
                "listings", List.of(listing("java", "Java", "Main.java"), listing("python", "Python", "solution.py")));
        Message title = Message.of("lesson.page.title", Message.of(puzzle.id() + ".page.name"));
        return site.templates().page(visit, "lesson/page", title, model);
    }

    private Listing listing(String id, String language, String file) {
        String path = "/dicelab/" + puzzle.id() + "/solution/" + file;
        return new Listing(id, language, file, Resources.text(path).orElseThrow());
    }
}
