package dicelab.stacking.mistakes;

import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;

/** How a program chooses what one die gives. Sets of faces and of values are bits: A or 1 is the lowest. */
@FunctionalInterface
interface SideRule {
    int ALL = (1 << Die.FACES) - 1;

    /** For the die that is being placed, whose bottom and top have been found. */
    int side(Climb at);

    static int bit(Face face) {
        return 1 << face.ordinal();
    }

    /** None for a value that no face shows. */
    static int bit(int value) {
        return 1 << value >> 1 & ALL;
    }

    /** The largest value that is not among these, or 0. */
    static int largestBut(int values) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(ALL & ~values);
    }

    /** The largest value on these faces, or 0. */
    static int largestOn(Die die, int faces) {
        return largestBut(~die.valuesOn(faces));
    }
}
