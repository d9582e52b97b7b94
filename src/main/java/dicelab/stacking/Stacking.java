package dicelab.stacking;

import dicelab.Internal;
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
import dicelab.stacking.cases.StackingGenerator;
import dicelab.stacking.mistakes.StackingCatalogue;
import dicelab.stacking.steps.StackingFigure;
import dicelab.stacking.steps.StackingInput;
import dicelab.stacking.steps.StackingTrace;
import dicelab.stacking.teaching.StackingLesson;
import dicelab.stacking.teaching.StackingWorksheet;
import dicelab.text.Language;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The stacking puzzle. */
public final class Stacking implements Puzzle {
    @Override
    public String id() {
        return StackingInput.PUZZLE_ID;
    }

    @Override
    public Format format() {
        return new StackingFormat();
    }

    @Internal
    @Override
    public Set<Feature> features() {
        return EnumSet.allOf(Feature.class);
    }

    @Override
    public Figure labelledNet(Language language) {
        return Figure.of(StackingFigure.labelled(language));
    }

    @Override
    public List<Example> examples() {
        return StackingExamples.ALL;
    }

    @Override
    public Catalogue catalogue() {
        return StackingCatalogue.INSTANCE;
    }

    @Override
    public Generator generator() {
        return new StackingGenerator();
    }

    @Override
    public Lesson lesson(Language language) {
        return new StackingLesson(this, language).lesson();
    }

    @Override
    public Worksheet worksheet(Trace trace, int after, Language language) {
        return new StackingWorksheet((StackingTrace) trace, after, language).sheet();
    }
}
