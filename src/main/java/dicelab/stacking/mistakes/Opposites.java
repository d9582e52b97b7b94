package dicelab.stacking.mistakes;

import static dicelab.stacking.mistakes.Method.RIGHT_OPPOSITES;

import dicelab.stacking.rules.Die;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The likeliest wrong tables of opposite faces. */
final class Opposites {
    static final String BY_INDEX = "FEDCBA";

    private static final String LETTERS = "ABCDEF";

    private Opposites() {}

    /** The 15 ways to put six faces in pairs, but for the right one and the one that has an id of its own. */
    static List<String> pairings() {
        List<String> pairings = new ArrayList<>();
        pairUp("?".repeat(Die.FACES), pairings);
        pairings.removeAll(List.of(RIGHT_OPPOSITES, BY_INDEX));
        return pairings;
    }

    /** Tables that do not pair the faces at all: one entry is wrong, two are swapped, or it counts so many faces on. */
    static List<String> unpaired() {
        Set<String> tables = new LinkedHashSet<>();
        for (int face = 0; face < Die.FACES; face++) {
            for (int other = 0; other < Die.FACES; other++) {
                String oneWrong = Table.with(RIGHT_OPPOSITES, face, RIGHT_OPPOSITES.charAt(other));
                tables.add(oneWrong);
                tables.add(Table.with(oneWrong, other, RIGHT_OPPOSITES.charAt(face)));
            }
        }
        IntStream.of(1, 2, 4, 5).forEach(shift -> tables.add(LETTERS.substring(shift) + LETTERS.substring(0, shift)));
        tables.remove(RIGHT_OPPOSITES);
        return List.copyOf(tables);
    }

    private static void pairUp(String opposites, List<String> pairings) {
        int first = opposites.indexOf('?');
        if (first < 0) {
            pairings.add(opposites);
            return;
        }
        for (int other = first + 1; other < Die.FACES; other++) {
            if (opposites.charAt(other) == '?') {
                String oneWay = Table.with(opposites, first, LETTERS.charAt(other));
                pairUp(Table.with(oneWay, other, LETTERS.charAt(first)), pairings);
            }
        }
    }
}
