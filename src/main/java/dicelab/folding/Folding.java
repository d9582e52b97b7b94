package dicelab.folding;

import dicelab.Internal;
import dicelab.paper.PaperInput;
import dicelab.paper.PaperLesson;
import dicelab.paper.PaperPuzzle;
import dicelab.paper.Sheet;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Example;
import dicelab.puzzle.Format;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Lesson;
import dicelab.text.Language;
import java.util.List;
import java.util.Map;

/** Folding a net: which number comes to lie opposite 1, if the six squares fold into a cube at all? */
@Internal
public final class Folding implements PaperPuzzle {
    static final String ID = "folding";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Format format() {
        return new FoldingFormat();
    }

    @Override
    public List<Example> examples() {
        return List.of(
                example("stairs", 4, "/.14/..26/...35"),
                example("collision", 9, "/.6..5/.3124"),
                example("corner", 7, "/.2/.415/....36"));
    }

    @Override
    public Catalogue catalogue() {
        return FoldingMistakes.CATALOGUE;
    }

    @Override
    public Generator generator() {
        return new FoldingGenerator();
    }

    @Override
    public int grids() {
        return 1;
    }

    @Override
    public boolean isNumbered() {
        return true;
    }

    @Override
    public PaperInput input(List<Sheet> sheets) {
        return new FoldingInput(sheets.get(0));
    }

    @Override
    public Lesson lesson(Language language) {
        PaperLesson lesson = new PaperLesson(this, language);
        Sheet inLine = Sheet.of("..6/5134/2");
        Sheet bent = Sheet.of("21/.436/..5");
        return lesson.with(
                "opposite",
                Map.of(
                        "numbered", lesson.blank(List.of(inLine, bent)),
                        "lettered", lesson.folded(List.of(inLine, bent)),
                        "inLine", input(inLine).answer(inLine),
                        "bent", input(bent).answer(bent),
                        "bentExample", lesson.example(bent, 1)));
    }

    private Example example(String id, int step, String picture) {
        return Example.of(id, input(Sheet.of(picture)), step);
    }
}
