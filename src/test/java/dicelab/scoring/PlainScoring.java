package dicelab.scoring;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The statement followed to the letter, with nothing of the product's: a die of vectors, and a search at every move. */
final class PlainScoring {
    private PlainScoring() {}

    /** The total after each move, from move 0. */
    static long[] totals(int[][] board, int moves) {
        long[] totals = new long[moves + 1];
        // Each face is known by the vector that it points along: x east, y south, z up.
        int[][] faces = {{0, 0, 1}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, 0, -1}};
        int x = 0;
        int y = 0;
        int dx = 1;
        int dy = 0;
        for (int move = 1; move <= moves; move++) {
            if (!inside(board, x + dx, y + dy)) {
                dx = -dx;
                dy = -dy;
            }
            x += dx;
            y += dy;
            int bottom = 0;
            for (int face = 0; face < faces.length; face++) {
                int[] v = faces[face];
                int along = v[0] * dx + v[1] * dy;
                faces[face] = new int[] {v[0] + (v[2] - along) * dx, v[1] + (v[2] - along) * dy, -along};
                bottom = along == 1 ? face + 1 : bottom;
            }
            totals[move] = totals[move - 1] + (long) board[y][x] * count(board, x, y, board[y][x], new HashSet<>());
            int turn = Integer.signum(bottom - board[y][x]);
            if (turn != 0) {
                int oldDx = dx;
                dx = -turn * dy;
                dy = turn * oldDx;
            }
        }
        return totals;
    }

    private static int count(int[][] board, int x, int y, int number, Set<List<Integer>> seen) {
        if (!inside(board, x, y) || board[y][x] != number || !seen.add(List.of(x, y))) {
            return 0;
        }
        return 1
                + count(board, x + 1, y, number, seen)
                + count(board, x - 1, y, number, seen)
                + count(board, x, y + 1, number, seen)
                + count(board, x, y - 1, number, seen);
    }

    private static boolean inside(int[][] board, int x, int y) {
        return y >= 0 && y < board.length && x >= 0 && x < board[0].length;
    }
}
