package dicelab.diagnosis;

import java.util.Arrays;
import java.util.List;

/** A stacking program as a student might write it, with one bug that the catalogue does not know; or with none. */
final class BuggyStacking {
    /** Each of these shows within 6 dice. */
    static final List<String> SMALL_BUGS = List.of(
            "never starts from A",
            "never starts from C",
            "never starts from F",
            "never starts from a 1",
            "never starts from a 6",
            "keeps the last start",
            "total is not reset",
            "one die gives nothing",
            "crashes on one die",
            "skips the last die",
            "first die always gives 6",
            "last die always gives 6",
            "only the bottom is hidden",
            "only the top is hidden",
            "face F is never a side",
            "hidden six always gives 4",
            "four only with six below",
            "four only with six on top",
            "bottom is never updated",
            "opposite faces are neighbours",
            "E has the wrong opposite",
            "hidden faces stay erased",
            "drops starts that trail early",
            "drops starts that hide a six twice",
            "skips a die equal to the one below",
            "hidden six on B gives 6",
            "four only at the ends",
            "a die that ends in 3 2 1 gives 5");

    /** These need a taller tower, whose least height is given. */
    static final List<String> LARGE_BUGS = List.of(
            "total kept in a byte: 22",
            "total kept in a short: 5462",
            "room for 100 dice: 101",
            "recursion 990 deep: 991",
            "room for 9999 dice: 10000",
            "count read as one digit: 10");

    private final String bug;
    private final int[][] dice;

    private BuggyStacking(String bug, String input) {
        this.bug = bug.replaceFirst(":.*", "");
        dice = input.lines()
                .skip(1)
                .map(line ->
                        line.chars().filter(c -> c != ' ').map(c -> c - '0').toArray())
                .toArray(int[][]::new);
    }

    static String run(String bug, String input) {
        return new BuggyStacking(bug, input).answer() + "\n";
    }

    private int answer() {
        if (crashes()) {
            throw new IllegalStateException(bug);
        }
        int best = 0;
        for (int start = 0; start < 6; start++) {
            if (!has("never starts from " + (char) ('A' + start)) && !has("never starts from a " + dice[0][start])) {
                int total = total(dice[0][start]) + (has("total is not reset") ? best : 0);
                best = has("keeps the last start") ? total : Math.max(best, total);
            }
        }
        return has("total kept in a byte") ? (byte) best : has("total kept in a short") ? (short) best : best;
    }

    private boolean crashes() {
        return switch (bug) {
            case "crashes on one die" -> dice.length == 1;
            case "room for 100 dice" -> dice.length > 100;
            case "recursion 990 deep" -> dice.length > 990;
            case "room for 9999 dice" -> dice.length > 9999;
            default -> false;
        };
    }

    private int height() {
        return switch (bug) {
            case "one die gives nothing" -> dice.length == 1 ? 0 : dice.length;
            case "skips the last die" -> dice.length - 1;
            case "count read as one digit" -> Integer.toString(dice.length).charAt(0) - '0';
            default -> dice.length;
        };
    }

    private int total(int first) {
        int bottom = first;
        int total = 0;
        for (int i = 0; i < height(); i++) {
            int face = 0;
            while (Math.abs(dice[i][face]) != bottom) {
                face++;
            }
            int top = Math.abs(dice[i][opposite(face)]);
            total += spoilByPlace(i, side(i, face));
            if (drops(i, total)) {
                return 0;
            }
            dice[i][face] = has("hidden faces stay erased") ? -bottom : bottom;
            bottom = has("bottom is never updated") ? bottom : top;
        }
        return total;
    }

    private boolean drops(int i, int total) {
        int lost = 6 * (i + 1) - total;
        return (has("drops starts that trail early") && i == 1 && lost > 0)
                || (has("drops starts that hide a six twice") && i < dice.length - 1 && lost > 1);
    }

    private int opposite(int face) {
        if (has("opposite faces are neighbours")) {
            return face ^ 1;
        }
        return has("E has the wrong opposite") && face == 4 ? 1 : new int[] {5, 3, 4, 1, 2, 0}[face];
    }

    private int side(int i, int face) {
        int side = 0;
        for (int other = 0; other < (has("face F is never a side") ? 5 : 6); other++) {
            boolean below = other == face && !has("only the top is hidden");
            boolean above = other == opposite(face) && !has("only the bottom is hidden");
            side = below || above ? side : Math.max(side, dice[i][other]);
        }
        return spoilByValue(dice[i], face, side);
    }

    private int spoilByValue(int[] die, int face, int side) {
        return switch (bug) {
            case "hidden six always gives 4" -> side == 5 ? 4 : side;
            case "four only with six below" -> side == 4 && die[face] != 6 ? 5 : side;
            case "four only with six on top" -> side == 4 && die[face] == 6 ? 5 : side;
            case "hidden six on B gives 6" -> die[1] == 6 ? 6 : side;
            case "a die that ends in 3 2 1 gives 5" -> die[3] * 100 + die[4] * 10 + die[5] == 321 ? 5 : side;
            default -> side;
        };
    }

    private int spoilByPlace(int i, int side) {
        return switch (bug) {
            case "first die always gives 6" -> i == 0 ? 6 : side;
            case "last die always gives 6" -> i == dice.length - 1 ? 6 : side;
            case "four only at the ends" -> side == 4 && i > 0 && i < dice.length - 1 ? 5 : side;
            case "skips a die equal to the one below" -> i > 0 && Arrays.equals(dice[i], dice[i - 1]) ? 0 : side;
            default -> side;
        };
    }

    private boolean has(String name) {
        return bug.equals(name);
    }
}
