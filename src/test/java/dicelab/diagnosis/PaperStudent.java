package dicelab.diagnosis;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A breadth-first program for nets and for folding, with one bug by name. It shares no code with the models. */
final class PaperStudent {
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    /** Of top, bottom, north, south, east and west: where each gets its face from. */
    private static final int[][] ROLLS = {{3, 2, 0, 1, 4, 5}, {5, 4, 2, 3, 0, 1}, {2, 3, 1, 0, 4, 5}, {4, 5, 2, 3, 1, 0}
    };

    private final String bug;
    private final boolean[] visited = new boolean[36];
    private final Map<Integer, Integer> onFace = new HashMap<>();

    private record Visit(int row, int column, int[] die) {}

    private PaperStudent(String bug) {
        this.bug = bug;
    }

    static String run(String bug, String input) {
        int[] cells = Arrays.stream(input.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
        PaperStudent student = new PaperStudent(bug);
        return cells.length == 36 ? student.folding(cells) : student.nets(cells);
    }

    private String folding(int[] grid) {
        search(grid);
        boolean joined = IntStream.range(0, 36).noneMatch(cell -> grid[cell] > 0 && !visited[cell]);
        return (onFace.size() == 6 || bug.equals("any-opposite") || (bug.equals("counts-squares") && joined)
                        ? onFace.getOrDefault(0, 0)
                        : 0)
                + "\n";
    }

    private String nets(int[] cells) {
        StringBuilder output = new StringBuilder();
        boolean toggled = false;
        for (int from = 0; from < cells.length; from += 36) {
            search(Arrays.copyOfRange(cells, from, from + 36));
            boolean net = onFace.size() >= (bug.equals("five-faces") ? 5 : 6);
            long rows = IntStream.range(0, 36)
                    .filter(cell -> visited[cell])
                    .map(cell -> cell / 6)
                    .distinct()
                    .count();
            net = bug.equals("no-tall-nets") ? net && rows < 4 : net || (bug.equals("two-rows") && rows == 2);
            output.append(net != toggled ? "yes\n" : "no\n");
            toggled ^= !net && bug.equals("toggles");
        }
        return bug.equals("capitals") ? output.toString().toUpperCase(Locale.ROOT) : output.toString();
    }

    private void search(int[] grid) {
        if (!bug.equals("keeps-visited")) {
            Arrays.fill(visited, false);
        }
        if (!bug.equals("keeps-faces")) {
            onFace.clear();
        }
        int start = IntStream.range(0, 36)
                .filter(cell -> grid[cell] == 1)
                .findFirst()
                .orElseThrow();
        visited[start] = true;
        Deque<Visit> queue = new ArrayDeque<>();
        queue.add(new Visit(start / 6, start % 6, new int[] {0, 1, 2, 3, 4, 5}));
        while (!queue.isEmpty()) {
            Visit at = queue.remove();
            onFace.put(at.die()[1], grid[cell(at.row(), at.column())]);
            for (int way = 0; way < STEPS.length; way++) {
                int row = at.row() + STEPS[way][0];
                int column = at.column() + STEPS[way][1];
                int cell = cell(row, column);
                if (isInside(row, column) && grid[cell] > 0 && !visited[cell]) {
                    visited[cell] = true;
                    int[] roll = ROLLS[way == 3 && bug.equals("west-as-east") ? 1 : way];
                    queue.add(new Visit(
                            row,
                            column,
                            Arrays.stream(roll).map(side -> at.die()[side]).toArray()));
                }
            }
        }
    }

    /** As Python indexes. */
    private static int cell(int row, int column) {
        return 6 * Math.floorMod(row, 6) + Math.floorMod(column, 6);
    }

    private boolean isInside(int row, int column) {
        int least = bug.equals("from-one") ? 1 : bug.equals("negative-index") ? -6 : 0;
        return row >= least && column >= least && row < (bug.equals("five-rows") ? 5 : 6) && column < 6;
    }
}
