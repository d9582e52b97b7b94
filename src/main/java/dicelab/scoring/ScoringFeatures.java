package dicelab.scoring;

import static dicelab.scoring.ScoringInput.JUDGE_MAX_MOVES;
import static dicelab.scoring.ScoringInput.JUDGE_MAX_SIDE;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.drawing.Words;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the conditions of a failure are made of: the board's shape, and what a right die meets on its way. */
final class ScoringFeatures implements InputFeatures {
    private static final List<String> COUNTS = List.of(
            "notSquare",
            "wider",
            "taller",
            "bounces",
            "bouncesNorth",
            "bouncesSouth",
            "bouncesEast",
            "bouncesWest",
            "clockwise",
            "anticlockwise",
            "straight",
            "rollsNorth",
            "rollsSouth",
            "rollsWest",
            "joined",
            "bent",
            "corners",
            "returns",
            "startCell",
            "lastRow",
            "lastColumn",
            "overSix");

    private static final int DRAWS = 400;
    private static final int CONTRAST_MOVES = 16;
    private static final int BOARDS_THAT_LACK_A_COUNT = 4;

    @Override
    public List<String> sizes() {
        return List.of("moves", "rows", "columns", "region");
    }

    @Override
    public Map<String, Integer> measure(Input whole) {
        ScoringInput input = (ScoringInput) whole;
        Board board = input.board();
        Map<String, Integer> values = new LinkedHashMap<>();
        Stream.concat(sizes().stream(), COUNTS.stream()).forEach(feature -> values.put(feature, 0));
        values.putAll(Map.of("moves", input.steps(), "rows", board.rows(), "columns", board.columns()));
        count(values, "notSquare", board.rows() != board.columns());
        count(values, "wider", board.columns() > board.rows());
        count(values, "taller", board.rows() > board.columns());
        IntUnaryOperator alongLines = Reach.ALONG_LINES.sizes(input);
        IntUnaryOperator byCorners = Reach.BY_CORNERS_TOO.sizes(input);
        BitSet visited = new BitSet();
        for (Move move : input.trace().moves().steps(1, input.steps())) {
            int cell = move.die().cell();
            values.merge("region", move.size(), Math::max);
            count(values, "bounces", move.bounced());
            count(values, named("bounces", move.rolled().reverse()), move.bounced());
            count(values, named("rolls", move.rolled()), move.rolled() != Direction.EAST);
            // The last move's turn leads nowhere.
            count(values, move.turn().key(), move.number() < input.steps());
            count(values, "joined", move.size() > 1);
            count(values, "bent", alongLines.applyAsInt(cell) < move.size());
            count(values, "corners", byCorners.applyAsInt(cell) > move.size());
            count(values, "returns", visited.get(input.regions().id(cell)));
            count(values, "startCell", cell == 0);
            count(values, "lastRow", move.die().row() == board.rows() - 1);
            count(values, "lastColumn", move.die().column() == board.columns() - 1);
            count(values, "overSix", move.cell() > 6);
            visited.set(input.regions().id(cell));
        }
        return values;
    }

    @Override
    public int exposure(Input input) {
        return (int) IntStream.of(4, 8, CONTRAST_MOVES)
                .filter(moves -> input.steps() >= moves)
                .count();
    }

    @Override
    public Input firstSteps(Input input, int steps) {
        return ((ScoringInput) input).withMoves(steps);
    }

    @Override
    public boolean isRunningTotal() {
        return true;
    }

    /**
     * For each count, the boards on which it stays 0 while most else happens, since these refute a false condition. Then
     * boards that grow to the judge's largest.
     */
    @Override
    public List<Input> contrasts(Chance chance) {
        Map<Input, Map<String, Integer>> drawn = new LinkedHashMap<>();
        for (int i = 0; i < DRAWS; i++) {
            int moves = CONTRAST_MOVES * (1 + i % 2);
            Input input = ScoringGenerator.random(chance, chance.between(2, 7), chance.between(2, 7), moves);
            drawn.put(input, measure(input));
        }
        List<Map.Entry<Input, Map<String, Integer>>> richestFirst = drawn.entrySet().stream()
                .sorted(Comparator.comparingInt(each -> -richness(each.getValue())))
                .toList();
        List<Input> contrasts = new ArrayList<>();
        for (String count : COUNTS) {
            contrasts.addAll(richestFirst.stream()
                    .filter(each -> each.getValue().getOrDefault(count, 0) == 0 && !contrasts.contains(each.getKey()))
                    .limit(BOARDS_THAT_LACK_A_COUNT)
                    .map(Map.Entry::getKey)
                    .toList());
        }
        // Hardly any drawn board keeps the die in its first row, as this one does.
        contrasts.add(ScoringInput.of(2 * CONTRAST_MOVES, "6 3 1 4 6", "2 7 7 5 9"));
        for (int side : new int[] {8, 10, 13, 16, 19, JUDGE_MAX_SIDE}) {
            contrasts.add(ScoringGenerator.random(chance, side, chance.between(2, 5), 60));
            contrasts.add(ScoringGenerator.random(chance, chance.between(2, 5), side, 60));
        }
        kinds().forEach(kind -> contrasts.add(kind.example()));
        return contrasts;
    }

    @Override
    public List<Kind> kinds() {
        return List.of(
                kind(
                        "two-rows",
                        input -> input.board().rows() == 2 && input.board().columns() > 2),
                kind(
                        "two-columns",
                        input -> input.board().columns() == 2 && input.board().rows() > 2),
                kind(
                        "largest",
                        input -> isLargest(input)
                                && input.regions().size(0) < input.board().size()),
                kind(
                        "one-region",
                        input -> isLargest(input)
                                && input.regions().size(0) == input.board().size()));
    }

    /** How much happens, where nothing counts for more than its first few times. */
    private static int richness(Map<String, Integer> values) {
        return values.values().stream().mapToInt(value -> Math.min(value, 3)).sum();
    }

    private static boolean isLargest(ScoringInput input) {
        return Math.min(input.board().rows(), input.board().columns()) >= JUDGE_MAX_SIDE
                && input.steps() >= JUDGE_MAX_MOVES;
    }

    /** Its example is the edge case of the same name. */
    private static Kind kind(String id, Predicate<ScoringInput> includes) {
        Input example = new ScoringGenerator()
                .edgeCases().stream()
                        .filter(edge -> edge.name().equals(id))
                        .findFirst()
                        .orElseThrow()
                        .input();
        return new Kind(id, input -> includes.test((ScoringInput) input), example);
    }

    private static String named(String event, Direction way) {
        return event + way.name().charAt(0) + Words.key(way.ahead()).substring(1);
    }

    private static void count(Map<String, Integer> values, String feature, boolean happens) {
        if (happens) {
            values.merge(feature, 1, Integer::sum);
        }
    }
}
