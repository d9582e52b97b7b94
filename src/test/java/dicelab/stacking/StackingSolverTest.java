package dicelab.stacking;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Solution;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.Layer;
import dicelab.stacking.steps.StackingHistory;
import dicelab.stacking.steps.StackingInput;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The model knows no opposite faces and no best side: it turns each die every way and looks at the front. */
class StackingSolverTest {
    /** The faces on top, left, front, right, back and bottom, for each way in which a die can lie. */
    private static final List<String> WAYS = everyWay();

    private static final int TOP = 0;
    private static final int FRONT = 2;
    private static final int BOTTOM = 5;

    @Property(seed = "31", tries = 150)
    void theAnswerIsTheBestOfEveryWayToBuildTheTower(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int height) {
        String text = Inputs.randomTower(seed, height);
        List<String> dice = diceOf(text);
        List<Integer> totals = IntStream.range(0, 6)
                .mapToObj(start -> bestAbove(dice, 0, dice.get(0).charAt(start) - '0'))
                .toList();
        int best = totals.stream().max(Integer::compare).orElseThrow();

        Input input = Inputs.read(Inputs.STACKING, text);

        assertThat(WAYS).hasSize(24);
        assertThat(Inputs.output(input)).isEqualTo(best + "\n");
        assertThat(input.solve().starts())
                .isEqualTo(IntStream.range(0, 6)
                        .mapToObj(i ->
                                new Solution.Start("ABCDEF".substring(i, i + 1), totals.get(i), totals.get(i) == best))
                        .toList());
    }

    @Property(seed = "32", tries = 4)
    void everyStepOfATallTowerIsTheSameInTheCsvAndOnItsOwn(@ForAll long seed) throws IOException {
        String text = Inputs.randomTower(seed, 1500);
        List<String> dice = diceOf(text);
        StackingInput tower = (StackingInput) Inputs.read(Inputs.STACKING, text);
        Solution solution = tower.solve();

        for (Face start : Face.values()) {
            StackingHistory history = new StackingHistory(tower, start);
            StringBuilder expected = new StringBuilder("step,bottom,top,side,total\n");
            int bottom = dice.get(0).charAt(start.ordinal()) - '0';
            int total = 0;
            for (int step = 1; step <= dice.size(); step++) {
                String die = dice.get(step - 1);
                String way = waysOn(die, bottom).stream()
                        .max(Comparator.comparing(each -> value(die, each, FRONT)))
                        .orElseThrow();
                int top = value(die, way, TOP);
                total += value(die, way, FRONT);
                expected.append(step + "," + bottom + "," + top + "," + value(die, way, FRONT) + "," + total + "\n");
                Layer layer = history.step(step);
                assertThat(List.of(layer.bottom(), layer.top(), layer.total())).isEqualTo(List.of(bottom, top, total));
                bottom = top;
            }
            StringWriter csv = new StringWriter();
            solution.trace(solution.starts().get(start.ordinal())).writeCsv(csv);
            assertThat(csv).hasToString(expected.toString());
            assertThat(tower.total(start)).isEqualTo(total);
        }
    }

    private static int bestAbove(List<String> dice, int height, int bottom) {
        if (height == dice.size()) {
            return 0;
        }
        String die = dice.get(height);
        int best = 0;
        for (String way : waysOn(die, bottom)) {
            best = Math.max(best, value(die, way, FRONT) + bestAbove(dice, height + 1, value(die, way, TOP)));
        }
        return best;
    }

    private static List<String> waysOn(String die, int bottom) {
        return WAYS.stream().filter(way -> value(die, way, BOTTOM) == bottom).toList();
    }

    private static int value(String die, String way, int side) {
        return die.charAt(way.charAt(side) - 'A') - '0';
    }

    private static List<String> diceOf(String text) {
        return text.replace(" ", "").lines().skip(1).toList();
    }

    /** Spinning a die and tipping it forward reach them all. */
    private static List<String> everyWay() {
        List<String> ways = new ArrayList<>(List.of("ABCDEF"));
        for (int i = 0; i < ways.size(); i++) {
            for (int[] turn : new int[][] {{0, 2, 3, 4, 1, 5}, {4, 1, 0, 3, 5, 2}}) {
                StringBuilder turned = new StringBuilder();
                for (int side : turn) {
                    turned.append(ways.get(i).charAt(side));
                }
                if (!ways.contains(turned.toString())) {
                    ways.add(turned.toString());
                }
            }
        }
        return ways;
    }
}
