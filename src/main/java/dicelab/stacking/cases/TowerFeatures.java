package dicelab.stacking.cases;

import static dicelab.stacking.steps.StackingInput.JUDGE_MAX_DICE;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.rules.StackingSolver;
import dicelab.stacking.steps.StackingInput;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a failure in stacking may depend on. A slip shows only in a start that wins, so most are about those. */
final class TowerFeatures implements InputFeatures {
    /** The height of the example that comes with the puzzle, which some programs have built in. */
    private static final int USUAL_DICE = 5;

    /** The tower that one start builds. */
    private record Built(Face start, int total, int fours, int firstSide, int lastSide) {
        static Built from(StackingInput tower, Face start) {
            StackingSolver solver = new StackingSolver(tower.die(0).value(start), 0);
            int firstSide = tower.die(0).bestSide(solver.top());
            int side = 0;
            int fours = 0;
            for (int i = 0; i < tower.steps(); i++) {
                side = tower.die(i).bestSide(solver.top());
                fours += side == 4 ? 1 : 0;
                solver.place(tower.die(i));
            }
            return new Built(start, solver.total(), fours, firstSide, side);
        }
    }

    @Override
    public List<String> sizes() {
        return List.of("dice");
    }

    @Override
    public Map<String, Integer> measure(Input input) {
        StackingInput tower = (StackingInput) input;
        int answer = tower.answer();
        List<Built> starts = Arrays.stream(Face.values())
                .map(start -> Built.from(tower, start))
                .toList();
        List<Built> best =
                starts.stream().filter(built -> built.total() == answer).toList();
        Map<String, Integer> values = new LinkedHashMap<>();
        values.put("dice", tower.steps());
        values.put("oddDice", tower.steps() % 2);
        values.put("pointsLost", pointsLost(tower));
        values.put("fiveOppositeSix", (int) IntStream.range(0, tower.steps())
                .filter(i -> tower.die(i).top(6) == 5)
                .count());
        values.put("fours", best.stream().mapToInt(Built::fours).min().orElse(0));
        values.put("shorterTotal", 1 - all(starts, built -> digits(built.total()) == digits(answer)));
        values.put("pastByte", answer > Byte.MAX_VALUE ? 1 : 0);
        values.put("pastUnsignedByte", answer >= 1 << Byte.SIZE ? 1 : 0);
        values.put("pastShort", answer > Short.MAX_VALUE ? 1 : 0);
        values.put("sameNeighbours", (int) IntStream.range(1, tower.steps())
                .filter(i -> tower.die(i).equals(tower.die(i - 1)))
                .count());
        values.put("firstDieLoses", all(best, built -> built.firstSide() < Die.FACES));
        values.put("lastDieLoses", all(best, built -> built.lastSide() < Die.FACES));
        values.put(
                "losesBelowTop",
                all(best, built -> built.total() - built.lastSide() < Die.FACES * (tower.steps() - 1)));
        values.put("onlyStartsABC", all(best, built -> built.start().compareTo(Face.C) <= 0));
        values.put("onlyStartsDEF", all(best, built -> built.start().compareTo(Face.C) > 0));
        for (Face face : Face.values()) {
            values.put("onlyStart" + face, all(best, built -> built.start() == face));
            values.put("bestStart" + face, 1 - all(best, built -> built.start() != face));
        }
        for (int value = 1; value <= Die.FACES; value++) {
            Face face = tower.die(0).faceShowing(value);
            values.put("onlyBottom" + value, all(best, built -> built.start() == face));
            values.put("bestBottom" + value, 1 - all(best, built -> built.start() != face));
            values.put("bestTop" + value, 1 - all(best, built -> built.start() != face.opposite()));
            values.put("onlyTop" + value, all(best, built -> built.start() == face.opposite()));
        }
        return values;
    }

    /** Where some start scores 6 a die, nearly any program does too. */
    @Override
    public int exposure(Input input) {
        int lost = pointsLost((StackingInput) input);
        return lost == 0 ? 0 : lost <= 2 ? 1 : 2;
    }

    @Override
    public Input firstSteps(Input input, int steps) {
        return RandomTowers.tower(Math.min(steps, input.steps()), ((StackingInput) input)::die);
    }

    @Override
    public List<Input> contrasts(Chance chance) {
        return new ContrastTowers(chance).all();
    }

    @Override
    public List<Kind> kinds() {
        Chance chance = new Chance(0);
        return List.of(
                new Kind("one-die", input -> input.steps() == 1, new RandomTowers(chance).tower(1)),
                new Kind(
                        "five-dice",
                        input -> input.steps() == USUAL_DICE,
                        new VariedTowers(chance).needingFour(USUAL_DICE)),
                new Kind(
                        "tallest",
                        input -> input.steps() >= JUDGE_MAX_DICE,
                        new ContrastTowers(chance).tall(JUDGE_MAX_DICE)));
    }

    private static int pointsLost(StackingInput tower) {
        return Die.FACES * tower.steps() - tower.answer();
    }

    private static int digits(int total) {
        return Integer.toString(total).length();
    }

    private static int all(List<Built> towers, Predicate<Built> test) {
        return towers.stream().allMatch(test) ? 1 : 0;
    }
}
