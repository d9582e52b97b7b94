package dicelab.rolling.teaching;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.board.DieTiles;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Compass;
import dicelab.drawing.Figure;
import dicelab.drawing.Grid;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.PaperNet;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.Worksheet;
import dicelab.puzzle.Worksheet.Box;
import dicelab.puzzle.Worksheet.Heading;
import dicelab.puzzle.Worksheet.Line;
import dicelab.puzzle.Worksheet.Question;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.steps.RollingHistory;
import dicelab.rolling.steps.RollingStep;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Commands to follow on paper, from the one after step {@code after}. They end before the die leaves the picture. */
@Internal
public record RollingWorksheet(RollingHistory history, int after, Language language) {

    /** The rows, and the columns, that a {@link Grid} shows. */
    private static final int IN_VIEW = 7;

    public Worksheet sheet() {
        RollingDie die = history.die(after);
        List<RollingStep> steps = stretch();
        List<String> nothing = List.of(Worksheet.NOTHING, Worksheet.NOTHING);
        int under = history.cell(die.row(), die.column(), after);
        Function<Side, Tile> labels = side -> {
            int label = die.orientation().label(side);
            return new Tile("", Integer.toString(label), label, "", Mark.NONE);
        };
        return new Worksheet(
                say("task", die.row(), die.column()),
                Figure.of(board(die, steps), compass()),
                headings(),
                new Line(after, nothing, state(die, Worksheet.NOTHING, under, Worksheet.NOTHING)),
                steps.stream().map(this::line).toList(),
                output(steps),
                PaperNet.draw(Net.UPRIGHT, DieTiles.withSideNames(labels, language), language),
                say("net", die.orientation().label(Side.TOP), die.orientation().label(Side.NORTH), after));
    }

    private List<RollingStep> stretch() {
        List<RollingStep> steps = new ArrayList<>();
        int last = Math.min(history.route().steps(), after + Worksheet.MOST_STEPS);
        for (RollingStep step : history.steps(after + 1, last)) {
            steps.add(step);
            if (!fits(reach(steps, RollingDie::row)) || !fits(reach(steps, RollingDie::column))) {
                return steps.subList(0, steps.size() - 1);
            }
        }
        return steps;
    }

    /** The rows, or the columns, that the die lies on. */
    private static IntSummaryStatistics reach(List<RollingStep> steps, ToIntFunction<RollingDie> place) {
        return steps.stream()
                .flatMap(step -> Stream.of(step.before(), step.after()))
                .mapToInt(place)
                .summaryStatistics();
    }

    private static boolean fits(IntSummaryStatistics reach) {
        return reach.getMax() - reach.getMin() < IN_VIEW;
    }

    private static int middle(IntSummaryStatistics reach) {
        return (reach.getMin() + reach.getMax()) / 2;
    }

    private Panel board(RollingDie die, List<RollingStep> steps) {
        Board board = history.route().board();
        Cell middle = new Cell(middle(reach(steps, RollingDie::row)), middle(reach(steps, RollingDie::column)));
        Grid grid = new Grid(board.rows(), board.columns(), (row, column) -> history.cell(row, column, after), middle)
                .marked(List.of(die.place()));
        String caption = Message.of(
                        grid.isWhole() ? "rolling.steps.board" : "rolling.steps.window", board.rows(), board.columns())
                .in(language);
        Panel panel = new Panel(
                420, 350, say("name.board", caption, die.row(), die.column()).in(language));
        panel.caption(after == 0 ? caption : say("board.later", after).in(language));
        panel.group("pencil", () -> grid.draw(panel, 32));
        return panel;
    }

    private Panel compass() {
        Panel panel = new Panel(130, 250, Message.of("rolling.steps.compass").in(language));
        Compass.draw(panel, 65, 180, null, language);
        return panel;
    }

    private List<Heading> headings() {
        List<String> sides = Stream.of(Side.values())
                .map(side -> Words.side(side).in(language))
                .toList();
        return List.of(
                new Heading(say("command"), columns("number", "way")),
                new Heading(say("lands"), columns("row", "column", "held")),
                new Heading(say("faces"), sides),
                new Heading(say("then"), columns("holds", "prints")));
    }

    private List<String> columns(String... keys) {
        return Stream.of(keys).map(key -> say("column." + key).in(language)).toList();
    }

    private Line line(RollingStep step) {
        List<String> command = List.of(
                Integer.toString(step.command().command()),
                Words.direction(step.command()).in(language));
        List<String> worked = step.moved()
                ? state(step.after(), Integer.toString(step.cellBefore()), step.cellAfter(), printed(step))
                : state(
                        step.after(),
                        Worksheet.NOTHING,
                        step.cellAfter(),
                        say("blocked").in(language));
        return new Line(step.number(), command, worked);
    }

    private static List<String> state(RollingDie die, String held, int holds, String prints) {
        List<String> cells =
                new ArrayList<>(List.of(Integer.toString(die.row()), Integer.toString(die.column()), held));
        for (Side side : Side.values()) {
            cells.add(Integer.toString(die.value(side)));
        }
        cells.add(Integer.toString(holds));
        cells.add(prints);
        return cells;
    }

    private Question output(List<RollingStep> steps) {
        String printed = steps.stream()
                .filter(RollingStep::moved)
                .map(RollingWorksheet::printed)
                .collect(Collectors.joining(" "));
        String answer = printed.isEmpty() ? say("silent").in(language) : printed;
        return new Question(say("output"), List.of(new Box(say("output.label").in(language), answer)));
    }

    private static String printed(RollingStep step) {
        return Integer.toString(step.after().value(Side.TOP));
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("rolling.worksheet." + key, arguments);
    }
}
