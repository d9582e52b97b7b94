package dicelab.web.input;

import dicelab.drawing.Figure;
import dicelab.puzzle.Example;
import dicelab.puzzle.Insert;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.RefilledText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A puzzle's form, rules and examples. {@code net} is HTML, and null if the rules refer to no net. */
record PuzzlePage(
        Puzzle puzzle,
        RefilledText text,
        @Nullable Insert editor,
        @Nullable String net,
        List<Example> examples) implements Page {

    static PuzzlePage of(PageRequest request, Puzzle puzzle) {
        Figure net = puzzle.labelledNet(request.language());
        return new PuzzlePage(
                puzzle,
                RefilledText.of(request.query().bytes("input")),
                puzzle.editor()
                        .map(editor -> editor.show(name -> Optional.empty()))
                        .orElse(null),
                net.isEmpty() ? null : net.html(),
                puzzle.examples());
    }

    /** As many as the puzzle has numbered, from 1. */
    public List<Message> rules() {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> Message.of(puzzle.id() + ".page.rules." + number))
                .takeWhile(Message::exists)
                .toList();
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
