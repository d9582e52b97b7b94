package dicelab.web.sets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.input.Refusal;
import dicelab.puzzle.Example;
import dicelab.puzzle.Puzzle;
import dicelab.store.StoredSet;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.Site;

/**
 * A puzzle's ten-minute plan, in the request's language. It is the messages {@code PUZZLE.plan.title} and {@code .items},
 * written as a teacher would paste them, with {@code /r/@EXAMPLE} for the link of one of the puzzle's examples.
 */
final class ReadySets {
    private ReadySets() {}

    /** Stores the examples that it shows. */
    static StoredSet of(PageRequest request, Site site, String puzzleId) {
        Puzzle puzzle = site.puzzles()
                .find(puzzleId)
                .filter(each -> PuzzleLinks.of(each, request.urls()).hasPlan())
                .orElseThrow(HttpError::noPage);
        String lines = Message.of(puzzle.id() + ".plan.items").in(request.language());
        for (Example example : puzzle.examples()) {
            String named = "/r/@" + example.id() + "?";
            if (lines.contains(named)) {
                String id = site.permalinks()
                        .save(
                                request,
                                site.puzzles().load(puzzle, example.text().getBytes(UTF_8)));
                lines = lines.replace(named, "/r/" + id + "?");
            }
        }
        Draft draft = Draft.titled(Message.of(puzzle.id() + ".plan.title").in(request.language()));
        try {
            return new DraftReader(request, site).read(draft, lines.getBytes(UTF_8));
        } catch (Refusal refusal) {
            throw new IllegalStateException(refusal.problem().in(request.language()), refusal);
        }
    }
}
