package dicelab.puzzle;

import dicelab.drawing.FoldingNet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle's lesson shows, all of it worked out by the solver.
 *
 * @param sections in order. Each names an anchor, a fragment of {@code PUZZLE/lesson.html} and the message {@code
 *     PUZZLE.lesson.SECTION.title}, where PUZZLE is its {@link Puzzle#lessonFolder}
 * @param net the net that the reader folds; null in a lesson that has none
 * @param exhibits figures, messages and examples, under the names by which the template asks for them
 */
public record Lesson(List<String> sections, @Nullable FoldingNet net, Map<String, Object> exhibits) {}
