package dicelab.web.input;

import dicelab.drawing.Figure;
import dicelab.puzzle.Example;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.RefilledText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle's form, rules and examples. {@code net} is HTML, and null if the rules refer to no net. */
record PuzzlePage(
        Puzzle puzzle, RefilledText text, @Nullable String net, List<Example> examples) implements Page {

    static PuzzlePage of(PageRequest request, Puzzle puzzle) {
        Figure net = puzzle.labelledNet(request.language());
        return new PuzzlePage(
                puzzle,
                RefilledText.of(request.query().bytes("input")),
                net.isEmpty() ? null : net.html(),
                puzzle.examples());
    }

    @Override
    public String template() {
        return "input/puzzle";
    }

    @Override
    public Message title() {
        return PuzzleLinks.nameOf(puzzle);
    }
}
