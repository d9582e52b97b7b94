package dicelab.stacking.mistakes;

import static dicelab.stacking.mistakes.SideRule.bit;
import static dicelab.stacking.mistakes.SideRule.largestBut;
import static dicelab.stacking.mistakes.SideRule.largestOn;

import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;

/** Which faces a program leaves out when it looks for the largest side. */
enum HiddenFaces implements SideRule {
    BOTH(at -> largestBut(bit(at.bottom()) | bit(at.top()))),

    /** The bottom face and the one that really is opposite, whatever the program takes for the top. */
    LISTED(at -> largestOn(at.die(), ~(bit(at.face()) | bit(at.face().opposite())))),
    NONE(at -> Die.FACES),
    BOTTOM(at -> largestBut(bit(at.bottom()))),
    TOP(at -> largestBut(bit(at.top()))),

    VALUES_AS_POSITIONS_FROM_0(at -> largestOn(at.die(), ~(1 << at.bottom() | 1 << at.top()))),
    VALUES_AS_POSITIONS_FROM_1(at -> largestOn(at.die(), ~(bit(at.bottom()) | bit(at.top())))),
    POSITIONS_FROM_1_AS_VALUES(at -> largestBut(at.hiddenFaces())),
    BOTTOM_POSITION_AS_VALUE(at -> largestBut(bit(at.face()) | bit(at.top()))),
    TOP_POSITION_AS_VALUE(at -> largestBut(bit(at.bottom()) | bit(at.above()))),

    A_AND_F(at -> largestOn(at.die(), ~(bit(Face.A) | bit(Face.F)))),
    ALSO_A(at -> largestOn(at.die(), ~(at.hiddenFaces() | bit(Face.A)))),
    ALSO_F(at -> largestOn(at.die(), ~(at.hiddenFaces() | bit(Face.F)))),
    ALSO_A_AND_F(at -> largestOn(at.die(), ~(at.hiddenFaces() | bit(Face.A) | bit(Face.F)))),

    ON_FIRST_DIE(at -> largestOn(at.firstDie(), ~at.hiddenFaces())),
    ON_DIE_BELOW(at -> largestOn(at.dieBelow(), ~at.hiddenFaces())),

    VALUES_OF_ALL_BELOW(at -> largestBut(at.remember(at.memory() | bit(at.bottom()) | bit(at.top())))),
    FACES_OF_ALL_BELOW(at -> largestOn(at.die(), ~at.remember(at.memory() | at.hiddenFaces()))),

    /** It wipes each bottom off its die, for good. The starts go from A up, or from 1 up. */
    BOTTOMS_OF_EARLIER_FACES(at -> afterEarlierStarts(at, false)),
    BOTTOMS_OF_EARLIER_VALUES(at -> afterEarlierStarts(at, true));

    @SuppressWarnings("ImmutableEnumChecker")
    private final SideRule rule;

    HiddenFaces(SideRule rule) {
        this.rule = rule;
    }

    @Override
    public int side(Climb at) {
        return rule.side(at);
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
