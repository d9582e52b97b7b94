package dicelab.web.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.Example;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.RefilledText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every puzzle, and a box that takes an input without being told its puzzle. */
record HomePage(List<Showcase> showcases, RefilledText text) implements Page {

    /** A puzzle with its first example, if it has one, pictured at the step worth seeing. */
    record Showcase(PuzzleLinks puzzle, @Nullable Example example, String figure) {}

    static HomePage of(PageRequest request, Puzzles puzzles) {
        return new HomePage(
                puzzles.all().stream()
                        .map(puzzle -> showcase(request, puzzles, puzzle))
                        .toList(),
                RefilledText.of(request.query().bytes("input")));
    }

    @Override
    public String template() {
        return "input/home";
    }

    @Override
    public Message title() {
        return Message.of("input.home.title");
    }

    private static Showcase showcase(PageRequest request, Puzzles puzzles, Puzzle puzzle) {
        PuzzleLinks links = PuzzleLinks.of(puzzle, request.urls());
        if (puzzle.examples().isEmpty()) {
            return new Showcase(links, null, "");
        }
        Example example = puzzle.examples().get(0);
        Trace trace =
                puzzles.load(puzzle, example.text().getBytes(UTF_8)).solve().trace();
        return new Showcase(
                links,
                example,
                trace.figure(example.step(), request.language()).gist().html());
    }
}
