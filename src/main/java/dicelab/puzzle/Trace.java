package dicelab.puzzle;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * The steps of a solution, as people see them. Step 0 is the state before the first step, and the last is {@link
 * Input#steps()}. The cost of showing a step does not grow with its number.
 */
public interface Trace {

    /** One sentence that says what happens at this step. */
    Message sentence(int step);

    Figure figure(int step, Language language);

    /** The figure for a class that is still predicting: it gives away neither the totals of the starts nor the best. */
    @Internal
    default Figure figureWithoutTotals(int step, Language language) {
        return figure(step, language);
    }

    /** The commands from {@code first} to {@code last} inclusive, from 1. Empty where the steps are no commands. */
    @Internal
    default List<Command> commands(int first, int last) {
        return List.of();
    }

    /** Asks what happens at this step, from 1. */
    default Question question(int step) {
        throw Feature.PRACTICE.notOffered();
    }

    /** What one of the puzzle's reference solutions does at this step. */
    @Internal
    default CodeStep code(int step, Listing listing) {
        throw Feature.CODE.notOffered();
    }

    /** The headings of {@link Row#cells()}. */
    List<Message> columns();

    /** The rows of the step table, from {@code first} to {@code last} inclusive. */
    List<Row> rows(int first, int last, Language language);

    /** Writes a header and every step from 1, without holding them. */
    void writeCsv(Writer out) throws IOException;

    /**
     * One row of the step table.
     *
     * @param net the die after this step, as a small SVG element
     * @param cells plain text, one for each column
     * @param idle whether nothing happened, as with a blocked command
     */
    record Row(int step, String net, List<String> cells, boolean idle) {}

    /** One command and what it printed, each in two or three characters. */
    @Internal
    record Command(int step, String given, String printed) {}
}
