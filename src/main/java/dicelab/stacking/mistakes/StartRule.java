package dicelab.stacking.mistakes;

import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.Comparator;

/** Which starts a program lets count. None looks further than a few dice up, so each takes constant time. */
@FunctionalInterface
interface StartRule {
    StartRule EVERY = (tower, start) -> true;

    boolean counts(StackingInput tower, Face start);

    /** Whether a start that does not count is begun all the same. */
    default boolean givesUp() {
        return false;
    }

    default StartRule negate() {
        return (tower, start) -> !counts(tower, start);
    }

    default StartRule or(StartRule other) {
        return (tower, start) -> counts(tower, start) || other.counts(tower, start);
    }

    static StartRule faces(String letters) {
        return (tower, start) -> letters.contains(start.name());
    }

    static StartRule bottom(int value) {
        return (tower, start) -> tower.die(0).value(start) == value;
    }

    static StartRule top(int value) {
        return (tower, start) -> tower.die(0).value(start.opposite()) == value;
    }

    /** The first or the last face from which the first die shows its 6. */
    static StartRule bestForFirstDie(boolean last) {
        Comparator<Face> order = last ? Comparator.reverseOrder() : Comparator.naturalOrder();
        return (tower, start) -> Climb.FACES.stream()
                .filter(face -> tower.die(0).bestSide(tower.die(0).value(face)) == Die.FACES)
                .min(order)
                .filter(start::equals)
                .isPresent();
    }

    /** It goes on only with the starts that are at most so far behind the leader after so many dice. */
    record Leading(int dice, int behind) implements StartRule {
        @Override
        public boolean counts(StackingInput tower, Face start) {
            int least = total(tower, start) + behind;
            return Climb.FACES.stream().allMatch(other -> total(tower, other) <= least);
        }

        @Override
        public boolean givesUp() {
            return true;
        }

        private int total(StackingInput tower, Face start) {
            int total = 0;
            int bottom = tower.die(0).value(start);
            for (int height = 0; height < Math.min(dice, tower.steps()); height++) {
                total += tower.die(height).bestSide(bottom);
                bottom = tower.die(height).top(bottom);
            }
            return total;
        }
    }
}
