package dicelab.scoring;

import dicelab.board.Board;

/** The groups of equal cells that are joined to each other. Found once, in linear time and four bytes a cell. */
final class Regions {
    private static final int[][] BY_EDGES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    /** A region's first cell holds minus its size. Each other holds the index of the first, plus 1. */
    private final int[] entries;

    /** Two equal cells are joined if one of these steps, in rows and columns, leads from one to the other. */
    Regions(Board board, int[][] steps) {
        entries = new int[board.size()];
        int[] queue = new int[board.size()];
        for (int first = 0; first < entries.length; first++) {
            if (entries[first] == 0) {
                entries[first] = -fill(board, steps, first, queue);
            }
        }
    }

    static Regions of(Board board) {
        return new Regions(board, BY_EDGES);
    }

    /** Names a cell's region by the index of its first cell. */
    int id(int cell) {
        return entries[cell] < 0 ? cell : entries[cell] - 1;
    }

    int size(int cell) {
        return -entries[id(cell)];
    }

    /** Breadth first, since a recursion could be a million calls deep. Returns how many cells it marked. */
    private int fill(Board board, int[][] steps, int first, int[] queue) {
        int size = 0;
        queue[size++] = first;
        entries[first] = first + 1;
        for (int taken = 0; taken < size; taken++) {
            int row = queue[taken] / board.columns();
            int column = queue[taken] % board.columns();
            for (int[] step : steps) {
                int next = board.index(row + step[0], column + step[1]);
                if (board.contains(row + step[0], column + step[1])
                        && entries[next] == 0
                        && board.cell(next) == board.cell(first)) {
                    entries[next] = first + 1;
                    queue[size++] = next;
                }
            }
        }
        return size;
    }
}
