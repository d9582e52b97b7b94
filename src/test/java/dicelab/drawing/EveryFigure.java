package dicelab.drawing;

import dicelab.UnderTest;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.List;

/** The figures of a puzzle that can be saved: every step of its examples, and its lesson's. */
public final class EveryFigure {

    private EveryFigure() {}

    public static List<Figure> of(Puzzle puzzle, Language language) {
        List<Figure> figures = new ArrayList<>();
        for (Input input : UnderTest.examples(puzzle)) {
            Trace trace = input.solve().trace();
            for (int step = 0; step <= input.steps(); step++) {
                figures.add(trace.figure(step, language));
            }
        }
        if (puzzle.offers(Feature.LESSON)) {
            puzzle.lesson(language).exhibits().values().stream()
                    .filter(Figure.class::isInstance)
                    .map(Figure.class::cast)
                    .forEach(figures::add);
        }
        return figures;
    }
}
