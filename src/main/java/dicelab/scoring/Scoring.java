package dicelab.scoring;

import dicelab.Internal;
import dicelab.board.NetPanels;
import dicelab.drawing.Figure;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Example;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The scoring puzzle. */
@Internal
public final class Scoring implements Puzzle {
    static final String ID = "scoring";

    static final ScoringInput STEERS = ScoringInput.of(8, "4 2 2 2 4", "4 6 1 1 4", "5 4 3 3 4", "1 4 4 2 2");
    static final ScoringInput BOUNCES = ScoringInput.of(7, "1 3 6", "5 5 6");
    static final ScoringInput REGIONS = ScoringInput.of(12, "2 2 2 7", "2 6 2 7", "2 2 2 1", "7 7 1 2");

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
        return EnumSet.of(Feature.MISTAKES, Feature.GENERATOR, Feature.LESSON, Feature.PRACTICE, Feature.CODE);
    }

    @Override
    public Figure labelledNet(Language language) {
        return Figure.of(NetPanels.labelled(Message.of("scoring.page.net").in(language), language));
    }

    @Override
    public List<Example> examples() {
        return List.of(
                Example.of("steers", STEERS, 2), Example.of("bounces", BOUNCES, 3), Example.of("regions", REGIONS, 1));
    }

    @Override
    public Catalogue catalogue() {
        return ScoringCatalogue.INSTANCE;
    }

    @Override
    public Generator generator() {
        return new ScoringGenerator();
    }

    @Override
    public Lesson lesson(Language language) {
        return new ScoringLesson(language).lesson();
    }
}
