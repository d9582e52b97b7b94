package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.rolling.steps.RollingInput;
import java.util.List;

/**
 * The choices that decide where a program's die goes and how many lines it prints. No value on a face or a cell changes
 * either, so a count of lines rules out every program that walks this way.
 *
 * @param headings where each command, from 1 to 4, moves the die
 */
record Walk(Start start, List<Direction> headings, Edges edges, Blocked blocked, boolean printsWhenBlocked) {
    static final int CRASH = -1;

    enum Start {
        RIGHT,
        SWAPPED,
        ONE_LESS,
        CORNER
    }

    /** What becomes of the position when the edge test fails. */
    enum Blocked {
        STAYS,
        MOVES,
        STOPS
    }

    int startRow(RollingInput route) {
        return start(route.startRow(), route.startColumn());
    }

    int startColumn(RollingInput route) {
        return start(route.startColumn(), route.startRow());
    }

    Direction heading(Direction command) {
        return headings.get(command.ordinal());
    }

    /** How many lines it prints, or {@link #CRASH}. */
    int lines(RollingInput route) {
        Board board = route.board();
        int row = startRow(route);
        int column = startColumn(route);
        int lines = 0;
        for (int step = 1; step <= route.steps(); step++) {
            Direction heading = heading(route.command(step));
            int nextRow = row + heading.rowStep();
            int nextColumn = column + heading.columnStep();
            boolean allowed = edges.allow(board, nextRow, nextColumn);
            if (allowed && edges.crashAt(board, nextRow, nextColumn)) {
                return CRASH;
            }
            lines += allowed || printsWhenBlocked ? 1 : 0;
            if (allowed || blocked == Blocked.MOVES) {
                row = nextRow;
                column = nextColumn;
            } else if (blocked == Blocked.STOPS) {
                break;
            }
        }
        return lines;
    }

    Walk with(Start other) {
        return new Walk(other, headings, edges, blocked, printsWhenBlocked);
    }

    Walk with(List<Direction> other) {
        return new Walk(start, other, edges, blocked, printsWhenBlocked);
    }

    Walk with(Edges other) {
        return new Walk(start, headings, other, blocked, printsWhenBlocked);
    }

    Walk with(Blocked other) {
        return new Walk(start, headings, edges, other, printsWhenBlocked);
    }

    Walk printingWhenBlocked() {
        return new Walk(start, headings, edges, blocked, true);
    }

    private int start(int own, int other) {
        return switch (start) {
            case RIGHT -> own;
            case SWAPPED -> other;
            case ONE_LESS -> own - 1;
            case CORNER -> 0;
        };
    }
}
