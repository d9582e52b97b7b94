package dicelab.stacking.mistakes;

import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;

/** What a program adds that leaves out the bottom and the top, but does not take the largest of the rest. */
enum OtherSide implements SideRule {
    SMALLEST,
    SECOND_LARGEST,
    FIRST,
    LAST,
    ALL_FOUR,
    LARGEST_BELOW_6,
    POSITION_FROM_0,
    POSITION_FROM_1,
    TOP,
    BOTTOM;

    @Override
    public int side(Climb at) {
        Die die = at.die();
        int faces = ALL & ~at.hiddenFaces();
        int values = ALL & ~(SideRule.bit(at.bottom()) | SideRule.bit(at.top()));
        return switch (this) {
            case SMALLEST -> 1 + Integer.numberOfTrailingZeros(values);
            case SECOND_LARGEST -> SideRule.largestBut(~values | Integer.highestOneBit(values));
            case FIRST -> die.value(Climb.faceAt(Integer.numberOfTrailingZeros(faces)));
            case LAST -> die.value(Climb.faceAt(Integer.SIZE - 1 - Integer.numberOfLeadingZeros(faces)));
            case ALL_FOUR -> Die.FACES * (Die.FACES + 1) / 2 - at.bottom() - at.top();
            case LARGEST_BELOW_6 -> SideRule.largestBut(~values | SideRule.bit(Die.FACES));
            case POSITION_FROM_0 -> largest(die, faces).ordinal();
            case POSITION_FROM_1 -> largest(die, faces).ordinal() + 1;
            case TOP -> at.top();
            case BOTTOM -> at.bottom();
        };
    }

    private static Face largest(Die die, int faces) {
        return die.faceShowing(SideRule.largestOn(die, faces));
    }
}
