package dicelab.paper;

import dicelab.Internal;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution;
import dicelab.text.Message;
import java.io.IOException;
import java.util.List;

/** An input of sheets, with one line of output for each. A step is one move of the die. */
@Internal
public interface PaperInput extends Input {

    List<Sheet> sheets();

    /** What the judge expects for one of the sheets. */
    String answer(Sheet sheet);

    /** What the answers mean, in a few words. */
    Message note();

    /** The step that gives the answer for this sheet, counted from 0. */
    default int lastStep(int sheet) {
        return sheets().subList(0, sheet + 1).stream()
                .mapToInt(each -> each.fold().moves().size())
                .sum();
    }

    @Override
    default int steps() {
        return lastStep(sheets().size() - 1);
    }

    /** Squares that lie apart take no moves, but do not make an input simpler. */
    @Override
    default int size() {
        return steps()
                + sheets().stream()
                        .mapToInt(sheet -> Sheet.SIDE * sheet.fold().apart().size())
                        .sum();
    }

    @Override
    default boolean asksForVerdicts() {
        return true;
    }

    @Override
    default void writeInput(NumberWriter out) throws IOException {
        for (Sheet sheet : sheets()) {
            sheet.write(out);
        }
    }

    @Override
    default void writeOutput(NumberWriter out) throws IOException {
        for (Sheet sheet : sheets()) {
            out.token(answer(sheet)).endLine();
        }
    }

    @Override
    default Solution solve() {
        return new PaperSolution(this);
    }
}
