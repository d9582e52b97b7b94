package dicelab.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/** A rolling program as a student might write it, with one bug that the catalogue does not know; or with none. */
final class BuggyRolling {
    /** Each of these shows within 12 commands on 12 cells. */
    static final List<String> SMALL_BUGS = List.of(
            "rows and columns swapped",
            "columns checked against rows",
            "last row is out of bounds",
            "first column is out of bounds",
            "wraps round the west edge",
            "flat index with the wrong stride",
            "start read as one digit",
            "start counted from one",
            "north and south swapped",
            "one cell prints a zero",
            "one column never moves",
            "crashes when nothing is printed",
            "skips the last command",
            "stops when blocked",
            "stops when blocked five times running",
            "skips the command after a blocked one",
            "nine read as zero",
            "cells kept in three bits",
            "swaps face and cell",
            "keeps the larger value",
            "equal cell is not cleared",
            "never copies to the board",
            "never copies to the start cell",
            "never copies to the last cell",
            "never copies to the first cell",
            "trades only on a first visit",
            "skips a top equal to the last",
            "prints before rolling",
            "west after north turns twice",
            "seven is not replaced by three",
            "nine on top hides an eight below",
            "resets when five faces are set");

    /** These need a larger input. The least number of commands plus cells is given. */
    static final List<String> LARGE_BUGS = List.of(
            "room for 19 rows: 21",
            "room for 19 columns: 21",
            "room for 399 cells: 401",
            "room for 999 commands: 1001",
            "commands counted in a byte: 257",
            "room for 500 lines: 503",
            "last corner is out of bounds: 401",
            "stops when blocked 100 times running: 103");

    private final String bug;
    private final StringTokenizer in;
    private final StringBuilder out = new StringBuilder();

    /** Top, bottom, east, west, north, south. */
    private final int[] die = new int[6];

    private int rows;
    private int columns;
    private int[] cells;
    private int[] visits;
    private int row;
    private int column;
    private int start;

    private BuggyRolling(String bug, String input) {
        this.bug = bug.replaceFirst(":.*", "");
        in = new StringTokenizer(input);
    }

    static String run(String bug, String input) {
        BuggyRolling program = new BuggyRolling(bug, input);
        program.follow(program.read());
        program.crashIf("crashes when nothing is printed", program.out.isEmpty());
        program.crashIf("room for 500 lines", program.out.length() > 1000);
        return program.has("one cell prints a zero") && program.cells.length == 1 ? "0\n" : program.out.toString();
    }

    private int read() {
        boolean swapped = has("rows and columns swapped");
        int first = next();
        int second = next();
        rows = swapped ? second : first;
        columns = swapped ? first : second;
        row = next() % (has("start read as one digit") ? 10 : 100) - (has("start counted from one") ? 1 : 0);
        column = next();
        start = row * columns + column;
        int commands = next();
        crashIf("room for 19 rows", rows > 19);
        crashIf("room for 19 columns", columns > 19);
        crashIf("room for 399 cells", rows * columns > 399);
        crashIf("room for 999 commands", commands > 999);
        cells = new int[rows * columns];
        visits = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = next() % (has("nine read as zero") ? 9 : has("cells kept in three bits") ? 8 : 10);
        }
        return has("commands counted in a byte") ? commands & 255 : commands - (has("skips the last command") ? 1 : 0);
    }

    private void follow(int commands) {
        int blocked = 0;
        int last = 0;
        for (int i = 0; i < commands; i++) {
            int command = next();
            if (has("skips the command after a blocked one") && blocked > 0) {
                blocked = 0;
            } else if (move(command)) {
                blocked = 0;
                int before = die[0];
                turn(command);
                if (has("west after north turns twice") && command == 2 && last == 3) {
                    turn(command);
                }
                trade();
                print(before);
                last = command;
            } else if (++blocked == blockedLimit()) {
                return;
            }
        }
    }

    private int blockedLimit() {
        return switch (bug) {
            case "stops when blocked" -> 1;
            case "stops when blocked five times running" -> 5;
            case "stops when blocked 100 times running" -> 100;
            default -> -1;
        };
    }

    private boolean move(int command) {
        int r = row + new int[] {0, 0, -1, 1}[command - 1] * (has("north and south swapped") ? -1 : 1);
        int c = column + new int[] {1, -1, 0, 0}[command - 1];
        c = has("wraps round the west edge") && c < 0 ? columns - 1 : c;
        boolean onBoard = r >= 0 && r < rows && c >= 0 && c < (has("columns checked against rows") ? rows : columns);
        if (!onBoard || refuses(r, c)) {
            return false;
        }
        row = r;
        column = c;
        return true;
    }

    private boolean refuses(int r, int c) {
        return switch (bug) {
            case "last row is out of bounds" -> r == rows - 1;
            case "first column is out of bounds" -> c == 0;
            case "one column never moves" -> columns == 1;
            case "last corner is out of bounds" -> r == 19 && c == 19;
            default -> false;
        };
    }

    private void turn(int command) {
        int ahead = command + 1;
        int top = die[0];
        die[0] = die[ahead ^ 1];
        die[ahead ^ 1] = die[1];
        die[1] = die[ahead];
        die[ahead] = top;
    }

    private void trade() {
        int at = row * (has("flat index with the wrong stride") ? Math.min(rows, columns) : columns) + column;
        int cell = cells[at];
        int bottom = die[1];
        visits[at]++;
        die[1] = cell == 0 ? bottom : cell;
        cells[at] = cell == 0 ? bottom : 0;
        spoilCell(at, cell, bottom);
        spoilFace(at, cell, bottom);
    }

    private void spoilCell(int at, int cell, int bottom) {
        cells[at] = switch (bug) {
            case "swaps face and cell" -> bottom;
            case "equal cell is not cleared" -> cell == bottom ? cell : cells[at];
            case "never copies to the board" -> 0;
            case "never copies to the start cell" -> at == start ? 0 : cells[at];
            case "never copies to the last cell" -> at == cells.length - 1 ? 0 : cells[at];
            case "never copies to the first cell" -> at == 0 ? 0 : cells[at];
            default -> cells[at];
        };
    }

    private void spoilFace(int at, int cell, int bottom) {
        die[1] = switch (bug) {
            case "keeps the larger value" -> Math.max(cell, bottom);
            case "trades only on a first visit" -> visits[at] > 1 ? bottom : die[1];
            case "seven is not replaced by three" -> bottom == 7 && cell == 3 ? 7 : die[1];
            case "nine on top hides an eight below" -> die[0] == 9 && cell == 8 ? 0 : die[1];
            case "resets when five faces are set" ->
                Arrays.stream(die).filter(face -> face > 0).count() >= 5 ? 0 : die[1];
            default -> die[1];
        };
    }

    private void print(int before) {
        if (!has("skips a top equal to the last") || before != die[0] || before == 0) {
            out.append(has("prints before rolling") ? before : die[0]).append('\n');
        }
    }

    private void crashIf(String name, boolean condition) {
        if (has(name) && condition) {
            throw new IllegalStateException(name);
        }
    }

    private boolean has(String name) {
        return bug.equals(name);
    }

    private int next() {
        return Integer.parseInt(in.nextToken());
    }
}
