package dicelab.rolling.cases;

import static dicelab.rolling.steps.RollingInput.JUDGE_MAX_COMMANDS;
import static dicelab.rolling.steps.RollingInput.JUDGE_MAX_SIDE;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.rolling.steps.RollingInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Routes that tell conditions apart. By chance, a route that is long enough to show a bug does everything at least once,
 * so each of these is steered clear of something.
 */
final class ContrastRoutes {
    private static final int COMMANDS = 48;
    private static final int ROUTES_AN_EVENT = 2;
    private static final int TRIES = 6;
    private static final int ZERO_PERCENT = 15;
    private static final int[] LONG = {100, 101, 250, 500, 980, 999, JUDGE_MAX_COMMANDS};

    /** Rows, columns and commands like those of the puzzle's usual examples, which some programs have built in. */
    private static final int[][] USUAL = {{4, 2, 8}, {3, 3, 9}, {2, 2, 16}, {3, 3, 16}, {4, 2, COMMANDS}};

    private final Chance chance;
    private final RandomRoutes random;

    ContrastRoutes(Chance chance) {
        this.chance = chance;
        random = new RandomRoutes(chance);
    }

    List<Input> all() {
        List<Input> all = new ArrayList<>();
        for (RouteEvent event : RouteEvent.ALL) {
            // The routes that never roll one way have no such command either, if they are never blocked.
            for (int i = 0; i < ROUTES_AN_EVENT && !event.id().startsWith("commands"); i++) {
                // Any slip at an edge would hide what the others are here to show, so half of them are never blocked.
                boolean unblocked = i % 2 == 1 && !event.id().startsWith("blocked");
                all.add(avoiding(event.happens().or(move -> unblocked && move.blocked())));
            }
        }
        Stream.of(USUAL).forEach(size -> all.add(random.route(size[0], size[1], 0, size[2])));
        IntStream.of(3, 5, 7).forEach(length -> all.addAll(List.of(line(1, length), line(length, 1))));
        IntStream.of(9, 10, 11, 15, 19, JUDGE_MAX_SIDE)
                .forEach(length -> all.addAll(List.of(
                        random.route(3, length, ZERO_PERCENT, COMMANDS),
                        random.route(length, 3, ZERO_PERCENT, COMMANDS))));
        IntStream.of(LONG).forEach(steps -> all.add(repeating(steps)));
        all.addAll(List.of(line(1, 1), random.route(1, 1, 0, 1), largest()));
        return all;
    }

    /** On a board of one row or column: to each end and past it, twice, with a try at each side. */
    RollingInput line(int rows, int columns) {
        int length = rows * columns;
        String round = rows == 1
                ? "1".repeat(length) + "34" + "2".repeat(length)
                : "4".repeat(length) + "12" + "3".repeat(length);
        return following(board(rows, columns, 0, 0), 0, 0, round, round.length() * (length == 1 ? 1 : 2));
    }

    /** Round the edges, into each corner and against each wall, and then across the middle. */
    RollingInput largest() {
        int last = JUDGE_MAX_SIDE - 1;
        String round = Stream.of("3", "2", "4", "1")
                .map(way -> way.repeat(JUDGE_MAX_SIDE))
                .reduce("", String::concat);
        Board board = board(JUDGE_MAX_SIDE, JUDGE_MAX_SIDE, last, last - 1);
        return following(board, last, last - 1, round + "2332".repeat(7) + "41142".repeat(3), JUDGE_MAX_COMMANDS);
    }

    private RollingInput repeating(int steps) {
        RollingInput once = random.route(4, 5, ZERO_PERCENT, 25);
        StringBuilder round = new StringBuilder();
        IntStream.rangeClosed(1, once.steps())
                .forEach(step -> round.append(once.command(step).command()));
        return following(once.board(), once.startRow(), once.startColumn(), round.toString(), steps);
    }

    private static RollingInput following(Board board, int row, int column, String round, int steps) {
        byte[] commands = new byte[steps];
        for (int i = 0; i < steps; i++) {
            commands[i] = (byte) (round.charAt(i % round.length()) - '0');
        }
        return new RollingInput(board, row, column, commands);
    }

    /** The longest of a few walks, since one may run into a corner from which every command is to be avoided. */
    private RollingInput avoiding(Predicate<RouteWalk.Move> avoided) {
        int rows = chance.between(2, 7);
        int columns = chance.percent(35) ? rows : chance.between(2, 7);
        int start = chance.below(4);
        return Stream.generate(() -> {
                    int row = start == 0 ? 0 : chance.below(start == 1 ? Math.min(rows, columns) : rows);
                    int column = start <= 1 ? row : chance.below(columns);
                    return walk(board(rows, columns, row, column), row, column, avoided);
                })
                .limit(TRIES)
                .max(Comparator.comparingInt(RouteFeatures::numbersPrinted))
                .orElseThrow();
    }

    private RollingInput walk(Board board, int row, int column, Predicate<RouteWalk.Move> avoided) {
        RouteWalk walk = new RouteWalk(board, row, column);
        byte[] commands = new byte[COMMANDS];
        int steps = 0;
        while (steps < COMMANDS) {
            List<RouteWalk.Move> allowed = Arrays.stream(Direction.values())
                    .map(walk::preview)
                    .filter(avoided.negate())
                    .toList();
            if (allowed.isEmpty() && steps > 0) {
                break;
            }
            Direction command =
                    allowed.isEmpty() ? Direction.EAST : pick(allowed).command();
            commands[steps++] = (byte) command.command();
            walk.obey(command);
        }
        return new RollingInput(board, row, column, Arrays.copyOf(commands, steps));
    }

    /** A roll is likelier than a blocked command. */
    private RouteWalk.Move pick(List<RouteWalk.Move> allowed) {
        RouteWalk.Move move = allowed.get(chance.below(allowed.size()));
        return move.blocked() ? allowed.get(chance.below(allowed.size())) : move;
    }

    private Board board(int rows, int columns, int startRow, int startColumn) {
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) (i == startRow * columns + startColumn ? 0 : random.cell(ZERO_PERCENT));
        }
        return new Board(rows, columns, cells);
    }
}
