package dicelab.stacking.mistakes;

import dicelab.stacking.rules.Face;
import org.jspecify.annotations.Nullable;

/**
 * How a program goes up a tower from one start. Programs with equal methods get the same six totals.
 *
 * @param first the first die's own code, if it has any
 * @param lastSide the last die's own choice of a side, if it has one
 * @param assumesMatch whether it takes the bottom to be the value that it had to match, without reading the face
 */
record Method(
        DieCode usual,
        @Nullable DieCode first,
        @Nullable SideRule lastSide,
        Finder finder,
        @Nullable Miss miss,
        Carry carry,
        Sum sum,
        boolean assumesMatch) {
    static final String RIGHT_OPPOSITES = "FDEBCA";

    /** In place of letters: the top is 7 minus the bottom. */
    static final String SEVEN = "";

    /** Whether each die's position or sum depends on those below it. A {@link SideRule} may look back too. */
    boolean alwaysLooksBack() {
        return finder == Finder.SAME_POSITION
                || finder == Finder.TOP_POSITION
                || sum == Sum.LARGEST_SO_FAR
                || sum == Sum.UNTURNED;
    }

    /**
     * What it does with a die once it has found the bottom face.
     *
     * @param opposites for each face from A to F, the letter of the one that it takes to be opposite
     */
    record DieCode(String opposites, SideRule sides) {
        static final DieCode RIGHT = new DieCode(RIGHT_OPPOSITES, HiddenFaces.BOTH);

        Face opposite(Face face) {
            return opposites.isEmpty() ? face.opposite() : Climb.faceAt(opposites.charAt(face.ordinal()) - 'A');
        }
    }

    /** How it finds the face that goes at the bottom, and on which die it reads the top. */
    enum Finder {
        RIGHT,
        ON_FIRST_DIE,
        SAME_POSITION,
        TOP_POSITION,
        VALUE_AS_POSITION,

        /** The same, on the first die too. */
        VALUE_AS_POSITION_THROUGHOUT,
        TOP_OF_FIRST_DIE,
        TOP_OF_DIE_BELOW
    }

    /** A face at which its search never looks, and what it does when the value is there. */
    record Miss(Face face, Fallback then) {}

    enum Fallback {
        SKIPS_THE_DIE,
        ENDS_THE_START,
        KEEPS_THE_POSITION,
        TAKES_A
    }

    /** Which value the next die must match. */
    enum Carry {
        RIGHT,
        FIRST_BOTTOM,
        FIRST_TOP,
        SIDE,
        SEVEN_MINUS_BOTTOM,
        SEVEN_MINUS_TOP,
        TOP_POSITION,

        /** A search that goes on finds the top too, if that comes later, and so turns the die over again. */
        FOUND_AGAIN,

        /** The same, and it adds the side each time. */
        FOUND_AND_ADDED_AGAIN
    }

    /** What it adds for each die. */
    enum Sum {
        RIGHT,
        LARGEST_SO_FAR,
        WITHOUT_LAST,
        WITHOUT_FIRST,
        FIRST_TWICE,
        ONLY_ONE,

        /** The best of four sums: of each die's first side, of its second, and so on. */
        UNTURNED
    }
}
