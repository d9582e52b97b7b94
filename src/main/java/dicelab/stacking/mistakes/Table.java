package dicelab.stacking.mistakes;

import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a program writes out case by case, so that any entry may be wrong. A table is a string with a character for each
 * entry.
 */
enum Table {
    /** For each face, the letter of its opposite. */
    OPPOSITES(Method.RIGHT_OPPOSITES, Die.FACES),

    /** For each bottom face, the set of its sides. */
    SIDE_LISTS(rightLists(), 1 << Die.FACES),

    /** What a die gives, by whether its bottom, and then its top, is at most 4, or 5, or 6. */
    SIDE_CASES("665" + "664" + "545", Die.FACES + 1);

    private static final int CASES_OF_A_VALUE = 3;

    private final String right;
    private final int choices;

    private record SideLists(String table) implements SideRule {
        @Override
        public int side(Climb at) {
            return SideRule.largestOn(at.die(), table.charAt(at.face().ordinal()));
        }
    }

    private record SideCases(String table) implements SideRule {
        @Override
        public int side(Climb at) {
            return table.charAt(CASES_OF_A_VALUE * Math.max(0, at.bottom() - 4) + Math.max(0, at.top() - 4)) - '0';
        }
    }

    Table(String right, int choices) {
        this.right = right;
        this.choices = choices;
    }

    String right() {
        return right;
    }

    void writeInto(StackingStudentProgram program, String table) {
        switch (this) {
            case OPPOSITES -> program.opposites = table;
            case SIDE_LISTS -> program.sides = new SideLists(table);
            case SIDE_CASES -> program.sides = new SideCases(table);
        }
    }

    /** The tables that differ from this one in one entry. A set of sides changes by one or two faces. */
    List<String> neighbours(String table, int entry) {
        char now = table.charAt(entry);
        IntStream others = switch (this) {
            case OPPOSITES -> IntStream.range('A', 'A' + choices);
            case SIDE_LISTS -> IntStream.range(0, choices).filter(set -> Integer.bitCount(set ^ now) <= 2);
            case SIDE_CASES -> IntStream.range('0', '0' + choices);
        };
        return others.filter(other -> other != now)
                .mapToObj(other -> with(table, entry, other))
                .toList();
    }

    /** What it takes to say which entries are wrong, and how. */
    double bits(String table) {
        long wrong = IntStream.range(0, table.length())
                .filter(entry -> table.charAt(entry) != right.charAt(entry))
                .count();
        return wrong * Math.log(table.length() * (choices - 1.0)) / Math.log(2);
    }

    /** For each bottom face, one of its four sides is left out in place of the bottom or the top. */
    static List<String> listsWithOneSwap() {
        List<String> tables = new ArrayList<>();
        for (Face bottom : Face.values()) {
            for (Face side : Face.values()) {
                if (side != bottom && side != bottom.opposite()) {
                    for (Face hidden : List.of(bottom, bottom.opposite())) {
                        int sides = SideRule.ALL ^ SideRule.bit(hidden) ^ SideRule.bit(side);
                        tables.add(with(SIDE_LISTS.right, bottom.ordinal(), sides));
                    }
                }
            }
        }
        return tables;
    }

    static String with(String table, int entry, int value) {
        return table.substring(0, entry) + (char) value + table.substring(entry + 1);
    }

    private static String rightLists() {
        StringBuilder lists = new StringBuilder();
        for (Face bottom : Face.values()) {
            lists.append((char) (SideRule.ALL ^ SideRule.bit(bottom) ^ SideRule.bit(bottom.opposite())));
        }
        return lists.toString();
    }
}
