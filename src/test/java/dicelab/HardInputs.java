package dicelab;

import static dicelab.Inputs.randomRoute;
import static dicelab.Inputs.randomTower;

import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Inputs that the generic tests try besides a puzzle's examples. A puzzle need have none. */
public final class HardInputs {

    private HardInputs() {}

    /** Few steps, in a shape that is hard to draw. */
    public static List<Input> toDraw(Puzzle puzzle) {
        return read(
                puzzle,
                Map.of(
                        "stacking",
                        List.of("1 / 1 2 3 4 5 6", randomTower(1, 12)),
                        "block",
                        Stream.of(2, 3, 4, 5, 6, 999_999)
                                .map(n -> n + " / 50 49 48 47 46 45")
                                .toList(),
                        "rolling",
                        List.of(
                                Inputs.ROUTE,
                                "1 1 0 0 4 / 7 / 1 2 3 4",
                                randomRoute(1, 1, 1000, 12, 99),
                                randomRoute(2, 200, 200, 30, 99)),
                        "scoring",
                        List.of(
                                randomBoard(2, 2, 12, 99),
                                randomBoard(200, 200, 30, 99),
                                randomBoard(200, 200, 9, 1))));
    }

    /** Those whose pages have the most bytes. */
    public static List<Input> toSend(Puzzle puzzle) {
        return read(
                puzzle,
                Map.of(
                        "stacking",
                        List.of(randomTower(1, 11_300), randomTower(1, 200_000)),
                        "rolling",
                        List.of(randomRoute(1, 300, 300, 200_000, 99)),
                        "scoring",
                        List.of(randomBoard(300, 300, 200_000, 99)),
                        "starter",
                        List.of("200000 / 1" + " 4 1".repeat(99_999) + " 3")));
    }

    /** Those whose answers and pictures take the most room. */
    public static List<Input> toFit(Puzzle puzzle) {
        return read(
                puzzle,
                Map.of(
                        "stacking",
                        List.of(randomTower(1, 200_000)),
                        "rolling",
                        List.of(randomRoute(1, 20, 20, 1_000, 9), randomRoute(1, 30, 30, 2_000, 99)),
                        "scoring",
                        List.of(randomBoard(20, 20, 1_000, 9), randomBoard(30, 30, 200_000, 99)),
                        "block",
                        List.of("999999 / 50 50 50 50 50 50")));
    }

    /** The judge's smallest and largest. */
    public static List<Input> toSolve(Puzzle puzzle) {
        return read(
                puzzle,
                Map.of(
                        "stacking",
                        List.of(randomTower(4, 1), randomTower(5, 10_000)),
                        "rolling",
                        List.of(randomRoute(4, 1, 1, 1, 9), randomRoute(5, 20, 20, 1_000, 9)),
                        "scoring",
                        List.of(randomBoard(2, 2, 1, 9), randomBoard(20, 20, 1_000, 3)),
                        "block",
                        List.of("2 / 1 1 1 1 1 1", "1000000 / 50 50 50 50 50 50")));
    }

    private static String randomBoard(int rows, int columns, int moves, int largestCell) {
        Random random = new Random(rows);
        StringBuilder text = new StringBuilder(rows + " " + columns + " " + moves + "\n");
        for (int cell = 1; cell <= rows * columns; cell++) {
            text.append(1 + random.nextInt(largestCell)).append(cell % columns == 0 ? '\n' : ' ');
        }
        return text.toString();
    }

    private static List<Input> read(Puzzle puzzle, Map<String, List<String>> byPuzzle) {
        return byPuzzle.getOrDefault(puzzle.id(), List.of()).stream()
                .map(text -> Inputs.read(puzzle, text))
                .toList();
    }
}
