package dicelab.rolling;

import dicelab.drawing.Figure;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Example;
import dicelab.puzzle.Format;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Trace;
import dicelab.puzzle.Worksheet;
import dicelab.text.Language;
import java.util.List;

/** The rolling puzzle. */
public final class Rolling implements Puzzle {
    static final String ID = "rolling";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Format format() {
        return new RollingFormat();
    }

    @Override
    public Figure labelledNet(Language language) {
        return Figure.of(NetPanels.labelled(language));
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
        return new RollingWorksheet(((RollingTrace) trace).run(), after, language).sheet();
    }
}
