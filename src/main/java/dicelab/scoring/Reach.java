package dicelab.scoring;

import java.util.function.IntUnaryOperator;

/** Which equal cells a program counts together with the one under the die. */
enum Reach {
    BY_EDGES,
    BY_CORNERS_TOO,
    ALONG_LINES;

    private static final int[][] AROUND = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    private static final int[][] ACROSS = {{0, 1}};
    private static final int[][] DOWN = {{1, 0}};

    /** How many it counts, by a cell's index. */
    IntUnaryOperator sizes(ScoringInput input) {
        return switch (this) {
            case BY_EDGES -> input.regions()::size;
            case BY_CORNERS_TOO -> new Regions(input.board(), AROUND)::size;
            case ALONG_LINES -> {
                Regions across = new Regions(input.board(), ACROSS);
                Regions down = new Regions(input.board(), DOWN);
                yield cell -> across.size(cell) + down.size(cell) - 1;
            }
        };
    }
}
