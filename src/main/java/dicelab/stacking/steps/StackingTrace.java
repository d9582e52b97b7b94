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
        return Message.each("stacking.steps.column.", "bottom", "top", "side", "total");
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        return history.map(first, last, () -> startRow(language), layer -> row(layer, language));
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        CsvWriter.writeSteps(
                out, "bottom,top,side,total", history.steps(1, history.tower().steps()), (csv, layer) -> {
                    csv.field(layer.bottom())
                            .field(layer.top())
                            .field(layer.side())
                            .field(layer.total());
                });
    }

    private Row startRow(Language language) {
        String name = Message.of("stacking.steps.name.small", 1).in(language);
        String net = Net.WIDE.small(name, FaceTiles.unplaced(history.tower().die(0), history.start(), language));
        return new Row(0, net, List.of(NOTHING, NOTHING, NOTHING, "0"), false);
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
