package dicelab.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.puzzle.Editor;
import dicelab.puzzle.Example;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;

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
    default Optional<Editor> editor() {
        return Optional.of(new SheetEditor(this));
    }

    @Override
    default String lessonFolder(String section) {
        return PaperLesson.SHARED.contains(section) ? "paper" : id();
    }

    static Example example(String id, PaperInput input, int step) {
        return new Example(id, new String(input.inputBytes(), UTF_8), step);
    }
}
