package dicelab.stacking.mistakes;

import static dicelab.stacking.mistakes.SideRule.bit;
import static dicelab.stacking.mistakes.SideRule.largestBut;
import static dicelab.stacking.mistakes.SideRule.largestOn;

import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;

/** Which faces a program leaves out when it looks for the largest side. */
enum HiddenFaces implements SideRule {
    BOTH,

    /** The bottom face and the one that really is opposite, whatever the program takes for the top. */
    LISTED,
    NONE,
    BOTTOM,
    TOP,

    VALUES_AS_POSITIONS_FROM_0,
    VALUES_AS_POSITIONS_FROM_1,
    POSITIONS_FROM_1_AS_VALUES,
    BOTTOM_POSITION_AS_VALUE,
    TOP_POSITION_AS_VALUE,

    A_AND_F,
    ALSO_A,
    ALSO_F,
    ALSO_A_AND_F,

    ON_FIRST_DIE,
    ON_DIE_BELOW,

    VALUES_OF_ALL_BELOW,
    FACES_OF_ALL_BELOW,

    /** It wipes each bottom off its die, for good. The starts go from A up, or from 1 up. */
    BOTTOMS_OF_EARLIER_FACES,
    BOTTOMS_OF_EARLIER_VALUES;

    @Override
    public int side(Climb at) {
        return switch (this) {
            case BOTH -> largestBut(bit(at.bottom()) | bit(at.top()));
            case LISTED -> largestOn(at.die(), ~(bit(at.face()) | bit(at.face().opposite())));
            case NONE -> Die.FACES;
            case BOTTOM -> largestBut(bit(at.bottom()));
            case TOP -> largestBut(bit(at.top()));
            case VALUES_AS_POSITIONS_FROM_0 -> largestOn(at.die(), ~(1 << at.bottom() | 1 << at.top()));
            case VALUES_AS_POSITIONS_FROM_1 -> largestOn(at.die(), ~(bit(at.bottom()) | bit(at.top())));
            case POSITIONS_FROM_1_AS_VALUES -> largestBut(at.hiddenFaces());
            case BOTTOM_POSITION_AS_VALUE -> largestBut(bit(at.face()) | bit(at.top()));
            case TOP_POSITION_AS_VALUE -> largestBut(bit(at.bottom()) | bit(at.above()));
            case A_AND_F -> largestOn(at.die(), ~(bit(Face.A) | bit(Face.F)));
            case ALSO_A -> largestOn(at.die(), ~(at.hiddenFaces() | bit(Face.A)));
            case ALSO_F -> largestOn(at.die(), ~(at.hiddenFaces() | bit(Face.F)));
            case ALSO_A_AND_F -> largestOn(at.die(), ~(at.hiddenFaces() | bit(Face.A) | bit(Face.F)));
            case ON_FIRST_DIE -> largestOn(at.firstDie(), ~at.hiddenFaces());
            case ON_DIE_BELOW -> largestOn(at.dieBelow(), ~at.hiddenFaces());
            case VALUES_OF_ALL_BELOW -> largestBut(at.remember(at.memory() | bit(at.bottom()) | bit(at.top())));
            case FACES_OF_ALL_BELOW -> largestOn(at.die(), ~at.remember(at.memory() | at.hiddenFaces()));
            case BOTTOMS_OF_EARLIER_FACES -> afterEarlierStarts(at, false);
            case BOTTOMS_OF_EARLIER_VALUES -> afterEarlierStarts(at, true);
        };
    }

    /** It remembers the values that the earlier starts have on top. */
    private static int afterEarlierStarts(Climb at, boolean byValue) {
        int bottoms = 0;
        int tops = 0;
        for (int value = 1; value <= Die.FACES; value++) {
            boolean earlier =
                    byValue ? value < at.bottom() : at.die().faceShowing(value).compareTo(at.face()) < 0;
            if (at.isFirst() ? earlier : (at.memory() & bit(value)) != 0) {
                bottoms |= bit(value);
                tops |= bit(at.die().top(value));
            }
        }
        at.remember(tops);
        return largestBut(bit(at.bottom()) | bit(at.top()) | bottoms);
    }
}
