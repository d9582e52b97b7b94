package dicelab.stacking;

import dicelab.drawing.Figure;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.Writer;
import java.util.List;

/** The steps as people see them. */
record StackingTrace(Stack stack, List<dicelab.puzzle.Solution.Start> starts) implements Trace {
    @Override
    public Message sentence(int step) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Figure figure(int step, Language language) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Message> columns() {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void writeCsv(Writer out) {
        throw new UnsupportedOperationException();
    }
}
