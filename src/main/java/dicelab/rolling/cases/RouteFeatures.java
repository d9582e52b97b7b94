package dicelab.rolling.cases;

import static dicelab.rolling.steps.RollingInput.JUDGE_MAX_COMMANDS;
import static dicelab.rolling.steps.RollingInput.JUDGE_MAX_SIDE;

import dicelab.board.Board;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.rolling.steps.RollingInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a failure in rolling may depend on: the board's shape, the start, and each {@link RouteEvent}. */
final class RouteFeatures implements InputFeatures {
    /** Each rank of exposure begins at so many printed lines that are not 0. */
    private static final int[] RANKS = {1, 4, 12};

    @Override
    public List<String> sizes() {
        return List.of("commands", "rows", "columns");
    }

    @Override
    public Map<String, Integer> measure(Input input) {
        RollingInput route = (RollingInput) input;
        Board board = route.board();
        int[] counts = new int[RouteEvent.ALL.size()];
        RouteWalk walk = new RouteWalk(board, route.startRow(), route.startColumn());
        for (int step = 1; step <= route.steps(); step++) {
            RouteWalk.Move move = walk.preview(route.command(step));
            for (int i = 0; i < counts.length; i++) {
                counts[i] += RouteEvent.ALL.get(i).happens().test(move) ? 1 : 0;
            }
            walk.obey(move.command());
        }
        Map<String, Integer> values = new LinkedHashMap<>();
        values.put("commands", route.steps());
        values.put("rows", board.rows());
        values.put("columns", board.columns());
        values.put("notSquare", board.rows() != board.columns() ? 1 : 0);
        values.put("wider", board.columns() > board.rows() ? 1 : 0);
        values.put("taller", board.rows() > board.columns() ? 1 : 0);
        values.put("startOffCorner", route.startRow() + route.startColumn() > 0 ? 1 : 0);
        values.put("startOffDiagonal", route.startRow() != route.startColumn() ? 1 : 0);
        values.put("swappedStartOffBoard", board.contains(route.startColumn(), route.startRow()) ? 0 : 1);
        values.put("startPastNine", Math.max(route.startRow(), route.startColumn()) > 9 ? 1 : 0);
        for (int i = 0; i < counts.length; i++) {
            values.put(RouteEvent.ALL.get(i).id(), counts[i]);
        }
        return values;
    }

    /** A program that has lost its way prints 0 as readily as a right one. */
    @Override
    public int exposure(Input input) {
        int printed = numbersPrinted((RollingInput) input);
        return (int) IntStream.of(RANKS).filter(least -> printed >= least).count();
    }

    /** How many lines of the right output are not 0. */
    static int numbersPrinted(RollingInput route) {
        RouteWalk walk = new RouteWalk(route.board(), route.startRow(), route.startColumn());
        for (int step = 1; step <= route.steps(); step++) {
            walk.obey(route.command(step));
        }
        return walk.numbersPrinted();
    }

    @Override
    public Input firstSteps(Input input, int steps) {
        RollingInput route = (RollingInput) input;
        byte[] commands = new byte[Math.min(steps, route.steps())];
        for (int i = 0; i < commands.length; i++) {
            commands[i] = (byte) route.command(i + 1).command();
        }
        return new RollingInput(route.board(), route.startRow(), route.startColumn(), commands);
    }

    @Override
    public List<Input> contrasts(Chance chance) {
        return new ContrastRoutes(chance).all();
    }

    @Override
    public List<Kind> kinds() {
        ContrastRoutes routes = new ContrastRoutes(new Chance(0));
        return List.of(
                new Kind(
                        "one-row",
                        input -> board(input).rows() == 1 && board(input).size() > 1,
                        routes.line(1, 6)),
                new Kind(
                        "one-column",
                        input -> board(input).columns() == 1 && board(input).size() > 1,
                        routes.line(6, 1)),
                new Kind(
                        "largest",
                        input -> input.steps() >= JUDGE_MAX_COMMANDS
                                && Math.min(board(input).rows(), board(input).columns()) >= JUDGE_MAX_SIDE,
                        routes.largest()),
                new Kind("one-cell", input -> board(input).size() == 1, routes.line(1, 1)));
    }

    private static Board board(Input input) {
        return ((RollingInput) input).board();
    }
}
