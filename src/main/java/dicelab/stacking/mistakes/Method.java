package dicelab.stacking.mistakes;

import dicelab.stacking.rules.Face;
import org.jspecify.annotations.Nullable;

/**
 * How a program goes up a tower from one start. Programs with equal methods get the same six totals.
 *
 * @param opposites for each face from A to F, the letter of the one that it takes to be opposite
 * @param assumesMatch whether it takes the bottom to be the value that it had to match, without reading the face
 * @param firstApart whether the first die has code of its own, which leaves out the right two faces
 */
record Method(
        String opposites,
        Finder finder,
        Carry carry,
        Sides sides,
        @Nullable SideList wrongList,
        Sum sum,
        boolean assumesMatch,
        boolean firstApart) {
    static final String RIGHT_OPPOSITES = "FDEBCA";

    /** In place of letters: the top is 7 minus the bottom. */
    static final String SEVEN = "";

    /** How it finds the face that goes at the bottom. */
    enum Finder {
        RIGHT,
        ON_FIRST_DIE,
        SAME_POSITION,
        TOP_POSITION,
        VALUE_AS_POSITION,
        /** The same, on the first die too. */
        VALUE_AS_POSITION_THROUGHOUT
    }

    /** Which value the next die must match. */
    enum Carry {
        RIGHT,
        FIRST_BOTTOM,
        FIRST_TOP
    }

    /** Which faces it leaves out when it looks for the largest side. */
    enum Sides {
        RIGHT,
        NONE,
        NEVER_FOUR,
        FOUR_ONLY_ON_5,
        FOUR_ONLY_ON_6,
        ONLY_BOTTOM,
        ONLY_TOP,
        VALUES_AS_POSITIONS_FROM_0,
        VALUES_AS_POSITIONS_FROM_1,
        POSITIONS_FROM_1_AS_VALUES
    }

    /** With one face at the bottom, it leaves out these two. */
    record SideList(Face bottom, Face one, Face other) {}

    /** What it adds for each die. */
    enum Sum {
        RIGHT,
        LARGEST_SO_FAR,
        WITHOUT_LAST,
        WITHOUT_FIRST,
        FIRST_TWICE
    }

    Face opposite(Face face) {
        return opposites.isEmpty() ? face.opposite() : Climb.FACES.get(opposites.charAt(face.ordinal()) - 'A');
    }
}
