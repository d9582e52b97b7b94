package dicelab.rolling;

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
import dicelab.puzzle.Trace;
import dicelab.puzzle.Worksheet;
import dicelab.rolling.cases.RollingGenerator;
import dicelab.rolling.mistakes.RollingCatalogue;
import dicelab.rolling.steps.RollingInput;
import dicelab.rolling.steps.RollingTrace;
import dicelab.rolling.teaching.RollingLesson;
import dicelab.rolling.teaching.RollingWorksheet;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The rolling puzzle. */
public final class Rolling implements Puzzle {
    @Override
    public String id() {
        return RollingInput.PUZZLE_ID;
    }

    @Override
    public Format format() {
        return new RollingFormat();
    }

    @Internal
    @Override
    public Set<Feature> features() {
        return EnumSet.allOf(Feature.class);
    }

    @Override
    public Figure labelledNet(Language language) {
        return Figure.of(NetPanels.labelled(Message.of("rolling.page.net").in(language), language));
    }

    @Override
    public List<Example> examples() {
        return RollingExamples.ALL;
    }

    @Override
    public Catalogue catalogue() {
        return RollingCatalogue.INSTANCE;
    }

    @Override
    public Generator generator() {
        return new RollingGenerator();
    }

    @Override
    public Lesson lesson(Language language) {
        return new RollingLesson(language).lesson();
    }

    @Override
    public Worksheet worksheet(Trace trace, int after, Language language) {
        return new RollingWorksheet(((RollingTrace) trace).history(), after, language).sheet();
    }
}
