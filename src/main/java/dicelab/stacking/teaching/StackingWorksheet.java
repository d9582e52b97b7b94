package dicelab.stacking.teaching;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.drawing.PaperNet;
import dicelab.puzzle.Solution.Start;
import dicelab.puzzle.Trace.Row;
import dicelab.puzzle.Worksheet;
import dicelab.puzzle.Worksheet.Box;
import dicelab.puzzle.Worksheet.Heading;
import dicelab.puzzle.Worksheet.Line;
import dicelab.puzzle.Worksheet.Question;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.FaceTiles;
import dicelab.stacking.steps.Layer;
import dicelab.stacking.steps.StackingFigure;
import dicelab.stacking.steps.StackingHistory;
import dicelab.stacking.steps.StackingInput;
import dicelab.stacking.steps.StackingTrace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Dice to stack on paper, from the one above step {@code after}. The table gives each die's faces. */
@Internal
public record StackingWorksheet(StackingTrace trace, int after, Language language) {

    public Worksheet sheet() {
        StackingHistory history = trace.history();
        int last = Math.min(history.tower().steps(), after + Worksheet.MOST_STEPS);
        List<Line> lines =
                trace.rows(after, last, language).stream().map(this::line).toList();
        Message begin = after == 0
                ? say("begin.first", history.start().name())
                : say("begin.later", history.start().name(), after);
        return new Worksheet(
                say("task", begin),
                Figure.of(StackingFigure.labelled(language)),
                headings(),
                lines.get(0),
                lines.subList(1, lines.size()),
                after == 0 && last == history.tower().steps() ? everyStart() : howManyGive(last),
                PaperNet.draw(Net.WIDE, FaceTiles.plain(history.tower().die(after)), language),
                say("net", after + 1));
    }

    private List<Heading> headings() {
        List<String> letters = Stream.of(Face.values()).map(Face::name).toList();
        List<String> worked =
                trace.columns().stream().map(column -> column.in(language)).toList();
        return List.of(new Heading(say("faces"), letters), new Heading(say("in-tower"), worked));
    }

    private Line line(Row row) {
        StackingInput tower = trace.history().tower();
        List<String> values = Stream.of(Face.values())
                .map(face -> row.step() == 0
                        ? Worksheet.NOTHING
                        : Integer.toString(tower.die(row.step() - 1).value(face)))
                .toList();
        return new Line(row.step(), values, row.cells());
    }

    private Question everyStart() {
        List<Box> boxes = new ArrayList<>();
        int best = 0;
        for (Start start : trace.starts()) {
            boxes.add(new Box(start.name(), Integer.toString(start.total())));
            best = Math.max(best, start.total());
        }
        boxes.add(new Box(say("answer").in(language), Integer.toString(best)));
        return new Question(say("every-start"), boxes);
    }

    /** Part of a tower cannot give the answer, so the reader checks the total in another way. */
    private Question howManyGive(int last) {
        int[] diceBySide = new int[Die.FACES + 1];
        for (Layer layer : trace.history().steps(after + 1, last)) {
            diceBySide[layer.side()]++;
        }
        List<Box> boxes = Stream.of(6, 5, 4)
                .map(side -> new Box(say("gives", side).in(language), Integer.toString(diceBySide[side])))
                .toList();
        return new Question(say("how-many"), boxes);
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("stacking.worksheet." + key, arguments);
    }
}
