package dicelab.rolling.cases;

import dicelab.board.Board;
import dicelab.puzzle.Input;
import dicelab.puzzle.Span;
import dicelab.rolling.rules.Cells;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.rules.RollingSolver;
import dicelab.rolling.steps.RollingInput;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to make a route simpler. Most leave the die doing just what it did on the steps that remain. */
final class RollingShrinks {
    private final RollingInput route;
    private final Board board;
    private final int steps;

    /** The index of the cell under the die after each step, from 0. */
    private final int[] path;

    RollingShrinks(RollingInput route) {
        this.route = route;
        board = route.board();
        steps = route.steps();
        path = new int[steps + 1];
        RollingDie die = route.startingDie();
        Cells cells = Cells.in(board.copyOfCells());
        path[0] = die.cell();
        for (int step = 1; step <= steps; step++) {
            RollingSolver.obey(route.command(step), die, cells);
            path[step] = die.cell();
        }
    }

    List<Stream<Input>> all(int rightLines) {
        return List.of(
                Stream.of(without(new Span(stepThatPrints(rightLines + 1), steps))),
                Span.halvings().mapToObj(cut -> without(new Span(steps - cut, steps))),
                Stream.of(cropped(), keeping(this::rolls)),
                IntStream.of(1, 3, 6, 9, 12, 16, 24, 48)
                        .mapToObj(kept -> new RollingShrinks(after(steps - kept)).cropped()),
                Span.halvings().mapToObj(this::after),
                Span.eighths(steps).map(this::without),
                loops().stream().map(this::without),
                Span.halvings().mapToObj(cut -> keeping(row -> row < board.rows() - cut, column -> true)),
                Span.halvings().mapToObj(cut -> keeping(row -> true, column -> column < board.columns() - cut)),
                IntStream.range(0, board.rows()).mapToObj(cut -> keeping(row -> row != cut, column -> true)),
                IntStream.range(0, board.columns()).mapToObj(cut -> keeping(row -> true, column -> column != cut)),
                Span.ofLength(1, steps).map(this::without),
                Span.ofLength(2, steps).map(this::without),
                Stream.of(zeroing(cell -> IntStream.of(path).noneMatch(visited -> visited == cell))),
                IntStream.range(0, board.size()).mapToObj(cut -> zeroing(cell -> cell == cut)));
    }

    private boolean rolls(int step) {
        return path[step] != path[step - 1];
    }

    private int stepThatPrints(int line) {
        return IntStream.rangeClosed(1, steps)
                .filter(this::rolls)
                .skip(line - 1L)
                .findFirst()
                .orElse(steps);
    }

    /** The stretches that bring the die back to a cell, from the last. Without one, the rest goes the same way. */
    private List<Span> loops() {
        List<Span> loops = new ArrayList<>();
        for (int to = steps; to > 0; to--) {
            int from = to - 1;
            while (from >= 0 && path[from] != path[to]) {
                from--;
            }
            if (from >= 0) {
                loops.add(new Span(from, to));
            }
        }
        return loops;
    }

    private RollingInput without(Span span) {
        return keeping(step -> step <= span.from() || step > span.to());
    }

    /** The rest of the route, from where the die is after this step and on the board as it then is. */
    private RollingInput after(int step) {
        if (step <= 0 || step >= steps) {
            return route;
        }
        byte[] cells = board.copyOfCells();
        RollingDie die = route.startingDie();
        for (int done = 1; done <= step; done++) {
            RollingSolver.obey(route.command(done), die, Cells.in(cells));
        }
        return assemble(new Board(board.rows(), board.columns(), cells), path[step], later -> later > step);
    }

    /** Only the rows and columns that the die enters. The same commands are blocked. */
    private RollingInput cropped() {
        IntSummaryStatistics rows = IntStream.of(path).map(this::row).summaryStatistics();
        IntSummaryStatistics columns = IntStream.of(path).map(this::column).summaryStatistics();
        return keeping(
                row -> row >= rows.getMin() && row <= rows.getMax(),
                column -> column >= columns.getMin() && column <= columns.getMax());
    }

    private RollingInput zeroing(IntPredicate zeroed) {
        byte[] cells = board.copyOfCells();
        IntStream.range(0, cells.length).filter(zeroed).forEach(cell -> cells[cell] = 0);
        return assemble(new Board(board.rows(), board.columns(), cells), path[0], step -> true);
    }

    private RollingInput keeping(IntPredicate keptStep) {
        return assemble(board, path[0], keptStep);
    }

    /** Closes the board up around these rows and columns, and drops the rolls that then have nowhere to go. */
    private RollingInput keeping(IntPredicate keptRow, IntPredicate keptColumn) {
        int[] rows = IntStream.range(0, board.rows()).filter(keptRow).toArray();
        int[] columns = IntStream.range(0, board.columns()).filter(keptColumn).toArray();
        if (rows.length == 0 || columns.length == 0) {
            return route;
        }
        byte[] cells = new byte[rows.length * columns.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) board.cell(rows[i / columns.length], columns[i % columns.length]);
        }
        Board smaller = new Board(rows.length, columns.length, cells);
        int[] moved = IntStream.of(path)
                .map(cell -> smaller.index(nearest(rows, row(cell)), nearest(columns, column(cell))))
                .toArray();
        return assemble(smaller, moved[0], step -> !rolls(step) || moved[step] != moved[step - 1]);
    }

    /** The place among the kept lines of this one, or of the next that is kept, or else of the last. */
    private static int nearest(int[] kept, int line) {
        int place = 0;
        while (place < kept.length - 1 && kept[place] < line) {
            place++;
        }
        return place;
    }

    /** A route within the judge's rules: it starts on a 0, and has a command even if none is to be kept. */
    private RollingInput assemble(Board on, int start, IntPredicate keptStep) {
        int[] kept = IntStream.rangeClosed(1, steps).filter(keptStep).toArray();
        byte[] commands = new byte[Math.max(1, kept.length)];
        for (int i = 0; i < commands.length; i++) {
            commands[i] =
                    (byte) route.command(i < kept.length ? kept[i] : steps).command();
        }
        byte[] cells = on.copyOfCells();
        cells[start] = 0;
        return new RollingInput(
                new Board(on.rows(), on.columns(), cells), start / on.columns(), start % on.columns(), commands);
    }

    private int row(int cell) {
        return cell / board.columns();
    }

    private int column(int cell) {
        return cell % board.columns();
    }
}
