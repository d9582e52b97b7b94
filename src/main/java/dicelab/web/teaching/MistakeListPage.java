package dicelab.web.teaching;

import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PuzzleLinks;
import java.util.List;

/** Every known mistake in one puzzle. */
record MistakeListPage(Puzzle puzzle, List<MistakeNotes> all) implements Page {

    @Override
    public boolean isProjected() {
        return true;
    }

    @Override
    public String template() {
        return "teaching/mistakes";
    }

    @Override
    public Message title() {
        return Message.of("teaching.mistakes.title", PuzzleLinks.nameOf(puzzle));
    }
}
