package dicelab.puzzle;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.text.Language;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One puzzle. Its id names its routes, its command-line argument and its folder of templates and messages. It must have
 * a format, whose {@link Input} solves itself and gives its steps. It declares the rest in {@link #features()}.
 */
public interface Puzzle {

    String id();

    /** How this puzzle's input is written. */
    Format format();

    /** What it offers. The default is for puzzles written when all six were required, and must not grow. */
    @Internal
    default Set<Feature> features() {
        return EnumSet.of(
                Feature.MISTAKES,
                Feature.GENERATOR,
                Feature.LESSON,
                Feature.WORKSHEET,
                Feature.PRACTICE,
                Feature.WHAT_IF);
    }

    @Internal
    default boolean offers(Feature feature) {
        return features().contains(feature);
    }

    /** The net that the rules refer to; a figure of no panels if they refer to none. */
    default Figure labelledNet(Language language) {
        return Figure.of();
    }

    /** Small inputs that each show something. The first is the one that the home page pictures. */
    default List<Example> examples() {
        return List.of();
    }

    /** A form that makes an input without typing, shown above the box for one. */
    @Internal
    default Optional<Editor> editor() {
        return Optional.empty();
    }

    /** The mistakes that people make in solving it. */
    default Catalogue catalogue() {
        throw Feature.MISTAKES.notOffered();
    }

    /** Valid inputs, for tests of a solution. */
    default Generator generator() {
        throw Feature.GENERATOR.notOffered();
    }

    /** The pictures and numbers that the template {@code PUZZLE/lesson.html} shows. */
    default Lesson lesson(Language language) {
        throw Feature.LESSON.notOffered();
    }

    /** The folder that has a section's fragment and title. Puzzles that share a section name the same one. */
    @Internal
    default String lessonFolder(String section) {
        return id();
    }

    /**
     * As many steps as fit on a sheet of paper.
     *
     * @param trace one of this puzzle's own
     * @param after the step before the sheet's first; it is not the last
     */
    default Worksheet worksheet(Trace trace, int after, Language language) {
        throw Feature.WORKSHEET.notOffered();
    }
}
