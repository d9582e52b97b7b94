package dicelab.stacking.mistakes;

import static dicelab.stacking.mistakes.StackingStudentProgram.RIGHT;

import dicelab.puzzle.Mistake;
import dicelab.stacking.mistakes.Method.Carry;
import dicelab.stacking.mistakes.Method.Finder;
import dicelab.stacking.mistakes.Method.SideList;
import dicelab.stacking.mistakes.Method.Sides;
import dicelab.stacking.mistakes.Method.Sum;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in stacking, place by place: each one's id, then what each of its forms changes in a program. */
final class StackingMistakes {
    private static final String LETTERS = "ABCDEF";
    private static final String BY_INDEX = "FEDCBA";

    private static final Place<BiPredicate<Die, Face>> STARTS =
            new Place<>((program, choice) -> program.starts = choice);
    private static final Place<String> PAIRS = new Place<>((program, choice) -> program.opposites = choice);
    private static final Place<Finder> FINDER = new Place<>((program, choice) -> program.finder = choice);
    private static final Place<Carry> CARRY = new Place<>((program, choice) -> program.carry = choice);
    private static final Place<Sides> SIDES = new Place<>((program, choice) -> program.sides = choice);
    private static final Place<Sum> SUM = new Place<>((program, choice) -> program.sum = choice);
    private static final Place<SideList> LIST = new Place<>((program, choice) -> program.wrongList = choice);

    static final List<List<Mistake>> PLACES = List.of(
            List.of(
                    at(PAIRS, "opposite-by-index", BY_INDEX),
                    at(PAIRS, "opposite-sums-to-seven", Method.SEVEN),
                    at(PAIRS, "wrong-pairs", pairings()),
                    at(PAIRS, "opposite-table-wrong", tables())),
            List.of(
                    at(SIDES, "always-six", Sides.NONE),
                    at(SIDES, "never-four", Sides.NEVER_FOUR),
                    at(SIDES, "four-one-way", Sides.FOUR_ONLY_ON_5, Sides.FOUR_ONLY_ON_6),
                    at(SIDES, "only-bottom-left-out", Sides.ONLY_BOTTOM),
                    at(SIDES, "only-top-left-out", Sides.ONLY_TOP),
                    at(
                            SIDES,
                            "positions-as-values",
                            Sides.VALUES_AS_POSITIONS_FROM_0,
                            Sides.VALUES_AS_POSITIONS_FROM_1,
                            Sides.POSITIONS_FROM_1_AS_VALUES),
                    at(LIST, "side-list-wrong", sideLists())),
            List.of(
                    at(STARTS, "three-starts", faces("ABC"), faces("DEF")),
                    at(STARTS, "start-face-skipped", faces("ABCDE"), faces("BCDEF"), faces("ABCD"), faces("BCDE")),
                    at(
                            STARTS,
                            "start-value-skipped",
                            bottom(1).negate(),
                            bottom(6).negate(),
                            top(1).negate(),
                            top(6).negate(),
                            bottom(6).or(top(6)).negate()),
                    at(STARTS, "one-start", faces("A"), faces("F"), bottom(1), bottom(6), top(1), top(6))),
            List.of(
                    at(FINDER, "face-from-first-die", Finder.ON_FIRST_DIE),
                    at(FINDER, "position-carried", Finder.SAME_POSITION, Finder.TOP_POSITION),
                    at(FINDER, "value-as-position", Finder.VALUE_AS_POSITION, Finder.VALUE_AS_POSITION_THROUGHOUT),
                    at(CARRY, "bottom-not-updated", Carry.FIRST_BOTTOM, Carry.FIRST_TOP)),
            List.of(
                    at(SUM, "side-not-reset", Sum.LARGEST_SO_FAR),
                    at(SUM, "last-die-left-out", Sum.WITHOUT_LAST),
                    at(SUM, "first-die-left-out", Sum.WITHOUT_FIRST),
                    at(SUM, "first-die-twice", Sum.FIRST_TWICE)),
            List.of(RIGHT.mistake("total-not-reset", program -> program.keepsTotal = true)));

    static final List<Mistake> ALL = PLACES.stream().flatMap(List::stream).toList();

    /** The field of a program that holds one choice. */
    private record Place<T>(BiConsumer<StackingStudentProgram, T> setter) {}

    private StackingMistakes() {}

    /** A mistake with one form for each of these choices at a place. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    private static <T> Mistake at(Place<T> place, String id, T... choices) {
        return RIGHT.mistake(
                id,
                Stream.of(choices)
                        .<Consumer<StackingStudentProgram>>map(
                                choice -> program -> place.setter().accept(program, choice))
                        .toList());
    }

    private static BiPredicate<Die, Face> faces(String letters) {
        return (first, face) -> letters.contains(face.name());
    }

    private static BiPredicate<Die, Face> bottom(int value) {
        return (first, face) -> first.value(face) == value;
    }

    private static BiPredicate<Die, Face> top(int value) {
        return (first, face) -> first.value(face.opposite()) == value;
    }

    /** For each bottom face, one of its four sides is left out in place of the bottom or the top. */
    private static SideList[] sideLists() {
        List<SideList> lists = new ArrayList<>();
        for (Face bottom : Face.values()) {
            for (Face side : Face.values()) {
                if (side != bottom && side != bottom.opposite()) {
                    lists.add(new SideList(bottom, bottom, side));
                    lists.add(new SideList(bottom, side, bottom.opposite()));
                }
            }
        }
        return lists.toArray(SideList[]::new);
    }

    /** The 15 ways to put six faces in pairs, but for the right one and the one that has an id of its own. */
    private static String[] pairings() {
        List<String> pairings = new ArrayList<>();
        pairUp(new char[Die.FACES], pairings);
        pairings.removeAll(List.of(Method.RIGHT_OPPOSITES, BY_INDEX));
        return pairings.toArray(String[]::new);
    }

    private static void pairUp(char[] opposites, List<String> pairings) {
        int first = new String(opposites).indexOf(0);
        if (first < 0) {
            pairings.add(new String(opposites));
            return;
        }
        for (int other = first + 1; other < Die.FACES; other++) {
            if (opposites[other] == 0) {
                char[] more = opposites.clone();
                more[first] = LETTERS.charAt(other);
                more[other] = LETTERS.charAt(first);
                pairUp(more, pairings);
            }
        }
    }

    /** Tables that do not pair the faces at all: one entry is wrong, two are swapped, or it counts so many faces on. */
    private static String[] tables() {
        Set<String> tables = new LinkedHashSet<>();
        for (int face = 0; face < Die.FACES; face++) {
            for (int other = 0; other < Die.FACES; other++) {
                char[] table = Method.RIGHT_OPPOSITES.toCharArray();
                table[face] = Method.RIGHT_OPPOSITES.charAt(other);
                tables.add(new String(table));
                table[other] = Method.RIGHT_OPPOSITES.charAt(face);
                tables.add(new String(table));
            }
        }
        IntStream.of(1, 2, 4, 5).forEach(shift -> tables.add(LETTERS.substring(shift) + LETTERS.substring(0, shift)));
        tables.remove(Method.RIGHT_OPPOSITES);
        return tables.toArray(String[]::new);
    }
}
