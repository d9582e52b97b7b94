package dicelab.diagnosis;

import dicelab.Inputs;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A rolling solution as students write it, with switches for their bugs. It shares nothing with the models. */
public final class RollingStudent {
    /** Long enough to pin a mistake down. An uncleared cell first shows at command 21, after one blocked command. */
    public static final String ROUTE = Inputs.lines("3 4 1 2 60 / 4 1 6 1 / 1 7 0 3 / 4 7 9 2 / "
            + "4 1 1 2 3 2 3 2 1 1 4 3 4 1 2 1 4 2 1 3 3 2 1 4 2 2 4 1 2 2 1 3 1 1 4 1 "
            + "2 3 1 1 2 2 2 3 2 2 1 4 4 2 2 1 1 2 3 4 4 3 4 3");

    /** Every bug but the wrong roll. A form after the first has its number after a slash. */
    static final List<String> BUGS = List.of(
            "start-swapped",
            "one-face-table",
            "one-face-table/2",
            "turns-when-blocked",
            "prints-when-blocked",
            "copies-when-blocked",
            "cell-not-cleared",
            "face-erased",
            "always-takes-cell",
            "always-takes-cell/2",
            "edge-off-by-one",
            "copies-before-turning",
            "faces-start-numbered",
            "prints-bottom");

    private static final int[] DX = {0, 0, 0, -1, 1};
    private static final int[] DY = {0, 1, -1, 0, 0};
    private static final int[][] TABLE = {
        {}, {4, 3, 5, 2}, {4, 3, 1, 6}, {2, 5, 1, 6}, {6, 1, 5, 2}, {4, 3, 6, 1}, {4, 3, 2, 5}
    };
    private static final int[][] TABLE_2 = {
        {}, {4, 3, 2, 5}, {4, 3, 6, 1}, {6, 1, 5, 2}, {1, 6, 5, 2}, {4, 3, 1, 6}, {4, 3, 5, 2}
    };

    /** For each command, the old places of the new dice[1] to dice[6]. */
    private final int[][] from = {{}, {4, 2, 1, 6, 5, 3}, {3, 2, 6, 1, 5, 4}, {5, 1, 3, 4, 6, 2}, {2, 6, 3, 4, 1, 5}};

    private final Set<String> bugs;
    private int[][] table = {};
    private int[][] map;
    private int[] dice;
    private boolean leftBoard;
    private int top;
    private int x;
    private int y;

    /** Also takes "copies-on-leaving" and "blocked-copies-first", which are no bugs. */
    public RollingStudent(String... bugs) {
        this.bugs = Set.of(bugs);
    }

    /** Gives one command's faces other places to come from. */
    public RollingStudent rolling(int command, int... places) {
        from[command] = places;
        return this;
    }

    /** Remembers only the top face, and looks the next one up in this table, whose rows count from 1. */
    RollingStudent lookingUp(int[][] next) {
        table = next;
        return this;
    }

    /** Swaps the code of a command and its reverse: 1 for east and west, 3 for north and south. */
    RollingStudent mirrored(int command) {
        int[] other = from[command + 1];
        return rolling(command + 1, from[command]).rolling(command, other);
    }

    public String run(String input) {
        int[] in = Arrays.stream(input.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
        return run(in);
    }

    /** Whether its die is ever past the south or east edge. */
    boolean leavesBoard(String input) {
        run(input);
        return leftBoard;
    }

    String run(int[] in) {
        leftBoard = false;
        int at = setUp(in);
        int slack = has("edge-off-by-one") ? 1 : 0;
        StringBuilder out = new StringBuilder();
        while (at < in.length) {
            int command = in[at++];
            int nx = x + DX[command];
            int ny = y + DY[command];
            if (nx < 0 || ny < 0 || nx >= in[0] + slack || ny >= in[1] + slack) {
                boolean onMap = x < in[0] + slack && y < in[1] + slack;
                boolean copies = has("copies-when-blocked") && onMap;
                boolean first = has("blocked-copies-first") || has("copies-on-leaving");
                act(command, false, copies && first);
                act(command, has("turns-when-blocked"), copies && !first);
                out.append(has("prints-when-blocked") ? line() : "");
                continue;
            }
            act(command, false, has("copies-on-leaving"));
            x = nx;
            y = ny;
            leftBoard |= x >= in[0] || y >= in[1];
            act(command, true, !has("copies-on-leaving"));
            out.append(line());
        }
        return out.toString();
    }

    private int setUp(int[] in) {
        x = in[has("start-swapped") ? 3 : 2];
        y = in[has("start-swapped") ? 2 : 3];
        map = new int[in[0] + 1][in[1] + 1];
        for (int i = 0; i < in[0]; i++) {
            System.arraycopy(in, 5 + i * in[1], map[i], 0, in[1]);
        }
        dice = has("faces-start-numbered") ? new int[] {0, 1, 2, 3, 4, 5, 6} : new int[7];
        top = 1;
        return 5 + in[0] * in[1];
    }

    private void act(int command, boolean turn, boolean copy) {
        if (copy && has("copies-before-turning")) {
            copy();
        }
        if (turn) {
            turn(command);
        }
        if (copy && !has("copies-before-turning")) {
            copy();
        }
    }

    private void turn(int command) {
        if (has("one-face-table") || has("one-face-table/2")) {
            top = (has("one-face-table") ? TABLE : TABLE_2)[top][command - 1];
            return;
        }
        if (table.length > 0) {
            top = table[top][command - 1];
            return;
        }
        int[] old = dice.clone();
        for (int i = 1; i <= 6; i++) {
            dice[i] = old[from[command][i - 1]];
        }
    }

    private void copy() {
        int bottom = 7 - top;
        if (map[x][y] == 0 && !has("always-takes-cell") && !has("always-takes-cell/2")) {
            map[x][y] = dice[bottom];
            if (has("face-erased")) {
                dice[bottom] = 0;
            }
        } else {
            dice[bottom] = map[x][y];
            if (!has("cell-not-cleared") && !has("always-takes-cell/2")) {
                map[x][y] = 0;
            }
        }
    }

    private String line() {
        return dice[has("prints-bottom") ? 7 - top : top] + "\n";
    }

    private boolean has(String bug) {
        return bugs.contains(bug);
    }
}
