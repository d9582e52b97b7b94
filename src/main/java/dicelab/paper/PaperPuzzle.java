package dicelab.paper;

import dicelab.Internal;
import dicelab.puzzle.Editor;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A puzzle whose input is sheets. It gets a grid to draw them on, and the sections of {@link PaperLesson}. */
@Internal
public interface PaperPuzzle extends Puzzle {

    /** How many sheets an input has. */
    int grids();

    /** Whether the squares hold 1 to 6. If not, they must be joined. */
    boolean isNumbered();

    PaperInput input(List<Sheet> sheets);

    /** The input that shows one sheet. If it needs more, they are that sheet turned and mirrored. */
    default PaperInput input(Sheet sheet) {
        return input(List.of(sheet, sheet.turned(), sheet.mirrored()).subList(0, grids()));
    }

    @Override
    default Set<Feature> features() {
        return Set.of(Feature.MISTAKES, Feature.GENERATOR, Feature.LESSON, Feature.PRACTICE, Feature.CODE);
    }

    @Override
    default Optional<Editor> editor() {
        return Optional.of(new SheetEditor(this));
    }

    @Override
    default String lessonFolder(String section) {
        return PaperLesson.SHARED.contains(section) ? "paper" : id();
    }
}
