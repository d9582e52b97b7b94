package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.puzzle.CodeStep;
import dicelab.puzzle.CsvWriter;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Question;
import dicelab.puzzle.Solution.Start;
import dicelab.puzzle.Trace;
import dicelab.stacking.rules.Die;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** The steps from one start as people see them. */
@Internal
public record StackingTrace(StackingHistory history, List<Start> starts) implements Trace {
    private static final String NOTHING = "–";

    @Override
    public Message sentence(int step) {
        if (step == 0) {
            return Message.of("stacking.steps.start", history.start().name());
        }
        Layer layer = history.step(step);
        Message lies = Message.of(
                step == 1 ? "stacking.steps.first" : "stacking.steps.next",
                step,
                layer.bottom(),
                layer.top(),
                history.start().name());
        return Message.of("stacking.steps.gives." + layer.side(), lies, layer.total());
    }

    @Override
    public Figure figure(int step, Language language) {
        return new StackingFigure(history, starts, language).draw(step);
    }

    @Override
    public Figure figureWithoutTotals(int step, Language language) {
        return new StackingFigure(history, List.of(), language).draw(step);
    }

    @Override
    public Question question(int step) {
        return new StackingQuestion(history, starts, history.step(step));
    }

    @Override
    public CodeStep code(int step, Listing listing) {
        StackingCode code = new StackingCode(history);
        return listing.id().endsWith("-recursive") ? code.recursion(step) : code.loop(step);
    }

    @Override
    public List<Message> columns() {
        return List.of(
                Message.of("stacking.steps.column.bottom"),
                Message.of("stacking.steps.column.top"),
                Message.of("stacking.steps.column.side"),
                Message.of("stacking.steps.column.total"));
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        List<Row> rows = new ArrayList<>();
        if (first == 0) {
            String name = Message.of("stacking.steps.name.small", 1).in(language);
            String net = Net.WIDE.small(name, FaceTiles.unplaced(history.tower().die(0), history.start(), language));
            rows.add(new Row(0, net, List.of(NOTHING, NOTHING, NOTHING, "0"), false));
        }
        for (Layer layer : history.steps(first, last)) {
            rows.add(row(layer, language));
        }
        return rows;
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        CsvWriter csv = new CsvWriter(out, "step,bottom,top,side,total");
        for (Layer layer : history.steps(1, history.tower().steps())) {
            csv.field(layer.step()).field(layer.bottom()).field(layer.top());
            csv.field(layer.side()).field(layer.total()).endRow();
        }
        csv.flush();
    }

    private static Row row(Layer layer, Language language) {
        Die die = layer.die();
        List<String> cells = List.of(
                onFace(die, layer.bottom()),
                onFace(die, layer.top()),
                onFace(die, layer.side()),
                Message.of("stacking.steps.number", layer.total()).in(language));
        String name = Message.of("stacking.steps.name.small", layer.step()).in(language);
        return new Row(layer.step(), Net.WIDE.small(name, FaceTiles.net(layer, language)), cells, false);
    }

    private static String onFace(Die die, int value) {
        return value + " (" + die.faceShowing(value) + ")";
    }
}
