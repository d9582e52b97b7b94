package dicelab.stacking.mistakes;

import dicelab.stacking.mistakes.StackingStudentProgram.Placing;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;

/** A program's variables as it goes up a tower from one start, a die at a time. */
final class Climb {
    static final List<Face> FACES = List.of(Face.values());

    private final Method method;
    private final StackingInput tower;
    private final Face[] opposites;
    private int height;
    private Face face;
    /** The value that the next die must match. */
    private int on;

    private int bottom;
    private int top;
    private int side;
    private int total;

    Climb(Method method, StackingInput tower, Face start) {
        this.method = method;
        this.tower = tower;
        opposites = new Face[Die.FACES];
        for (Face each : FACES) {
            opposites[each.ordinal()] = method.opposite(each);
        }
        face = start;
        on = tower.die(0).value(start);
    }

    /** A copy, which goes on apart from the original. */
    Climb(Climb other) {
        method = other.method;
        tower = other.tower;
        opposites = other.opposites;
        height = other.height;
        face = other.face;
        on = other.on;
        side = other.side;
        total = other.total;
    }

    /** Places the next die, and tells how. */
    Placing next() {
        place();
        return new Placing(bottom, top, side);
    }

    /** Places the dice that are left, and returns the total. */
    int finish() {
        while (height < tower.steps()) {
            place();
        }
        return total;
    }

    /** The sum for the dice placed so far. */
    int total() {
        return total;
    }

    private void place() {
        Die die = tower.die(height);
        face = height == 0 && method.finder() != Method.Finder.VALUE_AS_POSITION_THROUGHOUT ? face : find(die);
        Face above = opposites[face.ordinal()];
        top = method.opposites().isEmpty() ? Die.FACES + 1 - die.value(face) : die.value(above);
        bottom = method.assumesMatch() ? on : die.value(face);
        side = added(height == 0 && method.firstApart() ? largestOther(bottom, top) : largestSide(die, above));
        total += side;
        if (method.carry() == Method.Carry.RIGHT || (method.carry() == Method.Carry.FIRST_TOP && height == 0)) {
            on = top;
        }
        height++;
    }

    private Face find(Die die) {
        return switch (method.finder()) {
            case RIGHT -> die.faceShowing(on);
            case ON_FIRST_DIE -> tower.die(0).faceShowing(on);
            case SAME_POSITION -> face;
            case TOP_POSITION -> opposites[face.ordinal()];
            case VALUE_AS_POSITION, VALUE_AS_POSITION_THROUGHOUT -> FACES.get(on - 1);
        };
    }

    private int largestSide(Die die, Face above) {
        Method.SideList list = method.wrongList();
        if (list != null && list.bottom() == face) {
            return largestOther(die.value(list.one()), die.value(list.other()));
        }
        return switch (method.sides()) {
            case RIGHT -> largestOther(bottom, top);
            case NONE -> Die.FACES;
            case NEVER_FOUR -> Math.max(Die.FACES - 1, largestOther(bottom, top));
            case FOUR_ONLY_ON_5 -> bottom == Die.FACES ? Die.FACES - 1 : largestOther(bottom, top);
            case FOUR_ONLY_ON_6 -> top == Die.FACES ? Die.FACES - 1 : largestOther(bottom, top);
            case ONLY_BOTTOM -> largestOther(bottom, bottom);
            case ONLY_TOP -> largestOther(top, top);
            case VALUES_AS_POSITIONS_FROM_0 -> largestOther(valueAt(die, bottom), valueAt(die, top));
            case VALUES_AS_POSITIONS_FROM_1 -> largestOther(valueAt(die, bottom - 1), valueAt(die, top - 1));
            case POSITIONS_FROM_1_AS_VALUES -> largestOther(face.ordinal() + 1, above.ordinal() + 1);
        };
    }

    private int added(int largest) {
        return switch (method.sum()) {
            case RIGHT -> largest;
            case LARGEST_SO_FAR -> Math.max(side, largest);
            case WITHOUT_LAST -> height == tower.steps() - 1 ? 0 : largest;
            case WITHOUT_FIRST -> height == 0 ? 0 : largest;
            case FIRST_TWICE -> height == 0 ? 2 * largest : largest;
        };
    }

    /** 0 for a position that no face has. */
    private static int valueAt(Die die, int position) {
        return position < Die.FACES ? die.value(FACES.get(position)) : 0;
    }

    private static int largestOther(int one, int other) {
        if (one != Die.FACES && other != Die.FACES) {
            return Die.FACES;
        }
        return one == Die.FACES - 1 || other == Die.FACES - 1 ? Die.FACES - 2 : Die.FACES - 1;
    }
}
