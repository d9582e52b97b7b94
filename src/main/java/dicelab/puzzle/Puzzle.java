package dicelab.puzzle;

import dicelab.drawing.Figure;
import dicelab.text.Language;
import java.util.List;

/** One puzzle. Its id names its routes, its command-line argument and its folder of templates and messages. */
public interface Puzzle {

    String id();

    /** How this puzzle's input is written. */
    Format format();

    /** The net that the rules refer to. */
    Figure labelledNet(Language language);

    /** Small inputs that each show something. The first is the one that the home page pictures. */
    List<Example> examples();

    /** The mistakes that people make in solving it. */
    Catalogue catalogue();

    /** Valid inputs, for tests of a solution. */
    Generator generator();

    /** The pictures and numbers that the template {@code PUZZLE/lesson.html} shows. */
    Lesson lesson(Language language);

    /**
     * As many steps as fit on a sheet of paper.
     *
     * @param trace one of this puzzle's own
     * @param after the step before the sheet's first; it is not the last
     */
    Worksheet worksheet(Trace trace, int after, Language language);
}
