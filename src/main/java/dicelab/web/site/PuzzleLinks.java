package dicelab.web.site;

import dicelab.Internal;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A puzzle as templates see it. The link to a page that it does not offer is null. */
@Internal
public record PuzzleLinks(
        String id,
        Message name,
        String home,
        @Nullable String lesson,
        @Nullable String mistakes,
        @Nullable String checkup,
        @Nullable String pack) {

    /** One of a puzzle's own pages. Its name is the last word of a message key. */
    public record Tab(String name, String href) {}

    public static PuzzleLinks of(Puzzle puzzle, Urls urls) {
        String id = puzzle.id();
        return new PuzzleLinks(
                id,
                nameOf(puzzle),
                urls.puzzle(id),
                puzzle.offers(Feature.LESSON) ? urls.lesson(id) : null,
                puzzle.offers(Feature.MISTAKES) ? urls.mistakes(id) : null,
                puzzle.offers(Feature.MISTAKES) ? urls.checkup(id) : null,
                puzzle.offers(Feature.GENERATOR) ? urls.pack(id) : null);
    }

    public static Message nameOf(Puzzle puzzle) {
        return Message.of(puzzle.id() + ".page.name");
    }

    /** Whether it has a ready set. */
    public boolean hasPlan() {
        return Message.of(id + ".plan.title").exists();
    }

    public List<Tab> tabs() {
        return Stream.of(tab("solve", home), tab("lesson", lesson), tab("mistakes", mistakes), tab("checkup", checkup))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Tab> tab(String name, @Nullable String href) {
        return Optional.ofNullable(href).map(offered -> new Tab(name, offered));
    }
}
