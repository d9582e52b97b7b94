package dicelab.stacking.mistakes;

import dicelab.stacking.mistakes.Method.Carry;
import dicelab.stacking.mistakes.Method.DieCode;
import dicelab.stacking.mistakes.Method.Fallback;
import dicelab.stacking.mistakes.Method.Finder;
import dicelab.stacking.mistakes.Method.Miss;
import dicelab.stacking.mistakes.StackingStudentProgram.Placing;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program's variables as it goes up a tower from one start, a die at a time. */
final class Climb {
    static final List<Face> FACES = List.of(Face.values());

    /** The same, for the loops in which a search spends its time. */
    private static final Face[] BY_POSITION = Face.values();

    private static final int SIDES = 4;
    private static final int[] NO_COLUMNS = {};

    private final Method method;
    private final StackingInput tower;

    /** The sum on each side of the tower, in a program that does not turn the dice. */
    private final int[] columns;

    private int height;
    private Die die;
    private Face face;
    private Face above;

    /** The value that the next die must match. */
    private int on;

    private int bottom;
    private int top;
    private int side;
    private int total;
    private boolean ended;

    /** Whatever the {@link SideRule} keeps from one die to the next. */
    private int memory;

    /** Whether placing this die has needed more of those below than the value to match. */
    private boolean lookedBack;

    Climb(Method method, StackingInput tower, Face start) {
        this.method = method;
        this.tower = tower;
        columns = method.sum() == Method.Sum.UNTURNED ? new int[SIDES] : NO_COLUMNS;
        die = tower.die(0);
        face = start;
        above = start;
        on = die.value(start);
    }

    /** A copy, which goes on apart from the original. */
    Climb(Climb other) {
        method = other.method;
        tower = other.tower;
        columns = other.columns.clone();
        height = other.height;
        die = other.die;
        face = other.face;
        above = other.above;
        on = other.on;
        side = other.side;
        total = other.total;
        ended = other.ended;
        memory = other.memory;
    }

    /** Places the next die, and tells how. */
    Placing next() {
        place();
        return new Placing(bottom, top, side);
    }

    /** Places the dice that are left, and returns the total. */
    int finish() {
        while (height < tower.steps() && !ended) {
            place();
        }
        return total;
    }

    /**
     * The same, for a tall tower. Most programs do the same whenever they meet the same die on the same value, so that is
     * worked out once.
     *
     * @param known from {@link #noPlacingsKnown}, and shared by the starts of one method on one tower
     */
    int finish(int[] known) {
        place();
        while (height < tower.steps() - 1 && !ended) {
            int key = keyOfNext();
            if (known[key] == 0) {
                lookedBack = false;
                place();
                known[key] = lookedBack || ended ? 0 : side << 9 | above.ordinal() << 6 | face.ordinal() << 3 | on;
            } else {
                placeWhileKnown(known);
            }
        }
        return finish();
    }

    private void placeWhileKnown(int[] known) {
        int packed = 0;
        for (int last = tower.steps() - 1; height < last && known[keyOfNext()] != 0; height++) {
            packed = known[keyOfNext()];
            on = packed & 7;
            total += packed >> 9;
        }
        face = faceAt(packed >> 3 & 7);
        above = faceAt(packed >> 6 & 7);
        side = packed >> 9;
    }

    private int keyOfNext() {
        return tower.die(height).kind() * Die.FACES + on - 1;
    }

    static Face faceAt(int position) {
        return BY_POSITION[position];
    }

    static int[] noPlacingsKnown() {
        return new int[Die.KINDS * Die.FACES];
    }

    /** The sum for the dice placed so far. */
    int total() {
        return total;
    }

    boolean isFirst() {
        return height == 0;
    }

    Die die() {
        return die;
    }

    Die firstDie() {
        return tower.die(0);
    }

    /** For the first die, itself. */
    Die dieBelow() {
        lookedBack = true;
        return tower.die(Math.max(0, height - 1));
    }

    Face face() {
        return face;
    }

    Face above() {
        return above;
    }

    int hiddenFaces() {
        return SideRule.bit(face) | SideRule.bit(above);
    }

    int bottom() {
        return bottom;
    }

    int top() {
        return top;
    }

    int memory() {
        lookedBack = true;
        return memory;
    }

    int remember(int kept) {
        lookedBack = true;
        memory = kept;
        return kept;
    }

    private void place() {
        die = tower.die(height);
        DieCode first = isFirst() ? method.first() : null;
        DieCode code = first == null ? method.usual() : first;
        Fallback fallback = search(first == null ? method.miss() : null);
        above = code.opposite(face);
        bottom = method.assumesMatch() ? on : die.value(face);
        top = code.opposites().isEmpty()
                ? Die.FACES + 1 - die.value(face)
                : dieOfTop().value(above);
        ended |= fallback == Fallback.ENDS_THE_START;
        if (ended || fallback == Fallback.SKIPS_THE_DIE) {
            top = on;
            side = 0;
        } else {
            SideRule last = height == tower.steps() - 1 ? method.lastSide() : null;
            side = added((last == null ? code.sides() : last).side(this));
            passOn(first == null);
        }
        total += side;
        height++;
    }

    /** Sets the bottom face. Returns what the program does instead if it misses that face. */
    private @Nullable Fallback search(@Nullable Miss miss) {
        Face found = isFirst() && method.finder() != Finder.VALUE_AS_POSITION_THROUGHOUT ? face : find();
        Fallback fallback = miss != null && miss.face() == found ? miss.then() : null;
        lookedBack |= fallback == Fallback.KEEPS_THE_POSITION;
        face = fallback == Fallback.KEEPS_THE_POSITION ? face : fallback == Fallback.TAKES_A ? Face.A : found;
        return fallback;
    }

    private Face find() {
        return switch (method.finder()) {
            case RIGHT, TOP_OF_FIRST_DIE, TOP_OF_DIE_BELOW -> die.faceShowing(on);
            case ON_FIRST_DIE -> firstDie().faceShowing(on);

            case SAME_POSITION -> face;
            case TOP_POSITION -> above;
            case VALUE_AS_POSITION, VALUE_AS_POSITION_THROUGHOUT -> faceAt(on - 1);
        };
    }

    private Die dieOfTop() {
        Finder finder = method.finder();
        return finder == Finder.TOP_OF_FIRST_DIE ? firstDie() : finder == Finder.TOP_OF_DIE_BELOW ? dieBelow() : die;
    }

    private void passOn(boolean inTheLoop) {
        Carry carry = method.carry();
        boolean again = carry == Carry.FOUND_AGAIN || carry == Carry.FOUND_AND_ADDED_AGAIN;
        if (again && inTheLoop && above.compareTo(face) > 0) {
            top = bottom;
            side *= carry == Carry.FOUND_AGAIN ? 1 : 2;
        }
        on = switch (carry) {
            case RIGHT, FOUND_AGAIN, FOUND_AND_ADDED_AGAIN -> top;
            case FIRST_BOTTOM -> on;
            case FIRST_TOP -> isFirst() ? top : on;
            case SIDE -> side >= 1 && side <= Die.FACES ? side : top;
            case SEVEN_MINUS_BOTTOM -> Die.FACES + 1 - bottom;
            case SEVEN_MINUS_TOP -> Die.FACES + 1 - top;
            case TOP_POSITION -> above.ordinal() + 1;
        };
    }

    private int added(int chosen) {
        return switch (method.sum()) {
            case RIGHT -> chosen;
            case LARGEST_SO_FAR -> Math.max(side, chosen);
            case WITHOUT_LAST -> height == tower.steps() - 1 ? 0 : chosen;
            case WITHOUT_FIRST -> isFirst() ? 0 : chosen;
            case FIRST_TWICE -> isFirst() ? 2 * chosen : chosen;
            case ONLY_ONE -> isFirst() ? chosen : 0;
            case UNTURNED -> bestColumn() - total;
        };
    }

    private int bestColumn() {
        int best = 0;
        int column = 0;
        for (Face each : BY_POSITION) {
            if (each != face && each != above && column < SIDES) {
                columns[column] += die.value(each);
                best = Math.max(best, columns[column++]);
            }
        }
        return best;
    }
}
