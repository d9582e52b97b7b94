package dicelab.puzzle;

import dicelab.drawing.Figure;
import dicelab.text.Message;
import java.util.List;

/**
 * A stretch of steps to work on paper, with all that is needed to work it and with its answers.
 *
 * @param task what to do
 * @param picture shows what the table does not give, in at most 550 by 350 units
 * @param headings over the table's columns, but for that of the step
 * @param before the state that the stretch starts from, which is all given
 * @param lines from 1 to {@link #MOST_STEPS} steps in a row
 * @param closing what is asked after the table
 * @param net a die to cut out
 * @param netUse how that die helps
 */
public record Worksheet(
        Message task,
        Figure picture,
        List<Heading> headings,
        Line before,
        List<Line> lines,
        Question closing,
        Figure net,
        Message netUse) {

    /** With rows high enough to write in, this many fit on both A4 and Letter. */
    public static final int MOST_STEPS = 20;

    /** What a cell of the table holds where there is nothing to say. */
    public static final String NOTHING = "–";

    public int first() {
        return before.step() + 1;
    }

    public int last() {
        return before.step() + lines.size();
    }

    /** A heading over several columns. */
    public record Heading(Message name, List<String> columns) {}

    /** A row of the table: the cells that come from the input, then those that the reader works out. */
    public record Line(int step, List<String> given, List<String> worked) {}

    /** A question with a box for each of its answers. */
    public record Question(Message prompt, List<Box> boxes) {}

    public record Box(String label, String answer) {}
}
