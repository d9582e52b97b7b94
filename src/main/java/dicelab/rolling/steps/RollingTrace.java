package dicelab.rolling.steps;

import dicelab.Internal;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.drawing.Words;
import dicelab.puzzle.CodeStep;
import dicelab.puzzle.CsvWriter;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Question;
import dicelab.puzzle.Trace;
import dicelab.rolling.rules.RollingDie;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** The steps of a route as people see them. */
@Internal
public record RollingTrace(RollingHistory history) implements Trace {
    private static final String NOTHING = "–";
    private static final List<String> ARROWS = List.of("→", "←", "↑", "↓");

    @Override
    public Message sentence(int number) {
        if (number == 0) {
            RollingInput route = history.route();
            return Message.of("rolling.steps.start", route.startRow(), route.startColumn());
        }
        return tell("rolling.steps.", history.step(number));
    }

    @Override
    public Figure figure(int number, Language language) {
        return new RollingFigure(history, number, language).draw();
    }

    @Override
    public List<Command> commands(int first, int last) {
        List<Command> commands = new ArrayList<>();
        for (RollingStep step : history.steps(first, last)) {
            int command = step.command().command();
            commands.add(new Command(step.number(), command + ARROWS.get(command - 1), printed(step)));
        }
        return commands;
    }

    @Override
    public Question question(int number) {
        return new RollingQuestion(history, history.step(number));
    }

    @Override
    public CodeStep code(int number, Listing listing) {
        return RollingCode.at(history, number);
    }

    @Override
    public List<Message> columns() {
        return Message.each("rolling.steps.column.", "command", "cell", "change", "prints");
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        return history.map(first, last, () -> startRow(language), step -> row(step, language));
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        CsvWriter.writeSteps(
                out,
                "command,moved,row,column,top,bottom,north,south,east,west",
                history.steps(1, history.route().steps()),
                (csv, step) -> {
                    RollingDie die = step.after();
                    csv.field(step.command().command())
                            .field(step.moved())
                            .field(die.row())
                            .field(die.column());
                    csv.field(die.value(Side.TOP)).field(die.value(Side.BOTTOM));
                    csv.field(die.value(Side.NORTH)).field(die.value(Side.SOUTH));
                    csv.field(die.value(Side.EAST)).field(die.value(Side.WEST));
                });
    }

    private Row startRow(Language language) {
        RollingDie die = history.die(0);
        String start = Message.of("rolling.steps.change.start").in(language);
        return new Row(0, net(die, false, language), List.of(NOTHING, place(die), start, NOTHING), false);
    }

    private static Row row(RollingStep step, Language language) {
        RollingDie die = step.after();
        List<String> cells = List.of(
                step.command().command() + " " + Words.direction(step.command()).in(language),
                place(die),
                tell("rolling.steps.change.", step).in(language),
                printed(step));
        return new Row(step.number(), net(die, StepKind.changedBottom(step), language), cells, !step.moved());
    }

    /** The message for this kind of step. All kinds take the same arguments, and use those they need. */
    private static Message tell(String prefix, RollingStep step) {
        return Message.of(
                prefix + StepKind.of(step).key(),
                Words.direction(step.command()),
                step.after().value(Side.BOTTOM),
                step.after().value(Side.TOP),
                StepKind.bottomBeforeTrade(step));
    }

    private static String printed(RollingStep step) {
        return step.moved() ? Integer.toString(step.after().value(Side.TOP)) : NOTHING;
    }

    private static String place(RollingDie die) {
        return "(" + die.row() + ", " + die.column() + ")";
    }

    private static String net(RollingDie die, boolean bottomChanged, Language language) {
        Message name = Message.of("rolling.steps.name.small", die.value(Side.TOP), die.value(Side.BOTTOM));
        return Net.UPRIGHT.small(name.in(language), RollingFigure.faces(die, bottomChanged));
    }
}
