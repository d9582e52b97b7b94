package dicelab.scoring;

import dicelab.Internal;
import dicelab.board.NetPanels;
import dicelab.drawing.Figure;
import dicelab.puzzle.Example;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Set;

/** The scoring puzzle. */
@Internal
public final class Scoring implements Puzzle {
    static final String ID = "scoring";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Format format() {
        return new ScoringFormat();
    }

    @Override
    public Set<Feature> features() {
        return Set.of();
    }

    @Override
    public Figure labelledNet(Language language) {
        return Figure.of(NetPanels.labelled(Message.of("scoring.page.net").in(language), language));
    }

    @Override
    public List<Example> examples() {
        return List.of(
                ScoringInput.of(8, "2 2 5 5 1", "4 2 3 5 1", "4 4 3 3 6", "1 4 6 6 6")
                        .example("steers", 2),
                ScoringInput.of(7, "1 3 6", "5 5 6").example("bounces", 3),
                ScoringInput.of(12, "2 2 2 7", "2 1 2 7", "2 2 2 1", "7 7 1 2").example("regions", 1));
    }
}
