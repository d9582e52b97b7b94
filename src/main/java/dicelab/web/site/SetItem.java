package dicelab.web.site;

import dicelab.Internal;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What one item of a set shows. */
@Internal
public sealed interface SetItem {
    /** The one spelling that is stored: a path within the app. */
    String path();

    /** What it is, in a line. */
    Message name();

    /** A result at a step, with its start and the view's choices. */
    record Result(ResultStep at) implements SetItem {
        @Override
        public String path() {
            StringJoiner query = new StringJoiner("&", "/r/" + at.id() + "?", "");
            if (at.start() != null) {
                query.add("start=" + at.start().name());
            }
            at.choices().fields().forEach((name, value) -> query.add(name + "=" + value));
            return query.add("step=" + at.step()).toString();
        }

        @Override
        public Message name() {
            List<Message> parts = new ArrayList<>(List.of(at.title()));
            if (at.start() != null) {
                parts.add(Message.of("sets.page.start", at.start().name()));
            }
            for (ViewOption option : ViewOption.values()) {
                option.valuesFor(at.puzzle()).stream()
                        .filter(value -> at.choices().get(option).contains(value.id()))
                        .forEach(value -> parts.add(value.name()));
            }
            return Message.of("sets.page.text", parts);
        }
    }

    /** One section of a puzzle's lesson. */
    record LessonSection(Puzzle puzzle, String section) implements SetItem {
        /** The section that ends every lesson. */
        public static final String SOLUTION = "solution";

        @Override
        public String path() {
            return "/" + puzzle.id() + "/lesson#" + section;
        }

        @Override
        public Message name() {
            return Message.of("sets.page.section", PuzzleLinks.nameOf(puzzle), title());
        }

        public Message title() {
            return Message.of(
                    section.equals(SOLUTION)
                            ? "teaching.lesson.solution"
                            : puzzle.lessonFolder(section) + ".lesson." + section + ".title");
        }
    }

    /** The page of a known mistake. */
    record KnownMistake(MistakeNotes notes) implements SetItem {
        @Override
        public String path() {
            return "/" + notes.puzzle().id() + "/mistakes/" + notes.mistake().id();
        }

        @Override
        public Message name() {
            return Message.of("sets.page.mistake", PuzzleLinks.nameOf(notes.puzzle()), notes.title());
        }
    }

    /** What another release or another store had, and this one has not. It keeps its place in the set. */
    record Missing(String path) implements SetItem {
        @Override
        public Message name() {
            return Message.of("sets.page.missing", path);
        }
    }
}
