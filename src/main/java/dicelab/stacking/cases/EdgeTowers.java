package dicelab.stacking.cases;

import static dicelab.stacking.cases.RandomTowers.tower;
import static dicelab.stacking.steps.StackingInput.JUDGE_MAX_DICE;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator.EdgeCase;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Towers at the edges of the rules. */
final class EdgeTowers {
    private static final Die IN_ORDER = Die.of(1, 2, 3, 4, 5, 6);
    private static final Die ORDINARY = Die.of(1, 2, 3, 5, 4, 6);

    private final Chance chance = new Chance(0);
    private final RandomTowers random = new RandomTowers(chance);
    private final VariedTowers varied = new VariedTowers(chance);

    List<EdgeCase> all() {
        List<EdgeCase> all = new ArrayList<>();
        all.add(new EdgeCase("one-die", tower(1, i -> IN_ORDER)));
        all.add(new EdgeCase("one-die-six-first", tower(1, i -> Die.of(6, 4, 3, 2, 1, 5))));
        all.add(new EdgeCase("two-dice", random.tower(2)));
        all.add(new EdgeCase("same-dice", tower(3, i -> IN_ORDER)));
        all.add(new EdgeCase("ordinary-dice", tower(4, i -> ORDINARY)));
        for (Face start : Face.values()) {
            all.add(new EdgeCase("only-start-" + start.name().toLowerCase(Locale.ROOT), varied.wonBy(start, 4)));
        }
        all.add(new EdgeCase("every-start-loses", random.closeRace(5)));
        all.add(new EdgeCase("one-at-the-bottom", varied.wonFrom(1, 5)));
        all.add(new EdgeCase("six-at-the-bottom", varied.wonFrom(6, 5)));
        all.add(new EdgeCase("needs-a-four", varied.needingFour(5)));
        all.add(new EdgeCase("five-opposite-six", tower(6, i -> random.dieWithOpposite(6, 5))));
        all.add(new EdgeCase("hundred-dice", random.closeRace(100)));
        all.add(new EdgeCase("thousand-dice", random.tower(1_000)));
        all.add(new EdgeCase("one-short-of-tallest", random.tower(JUDGE_MAX_DICE - 1)));
        all.add(new EdgeCase("tallest-highest-answer", tower(JUDGE_MAX_DICE, i -> IN_ORDER)));
        all.add(new EdgeCase("tallest-close-race", random.closeRace(JUDGE_MAX_DICE)));
        return all;
    }
}
