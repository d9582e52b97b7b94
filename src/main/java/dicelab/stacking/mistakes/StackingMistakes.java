package dicelab.stacking.mistakes;

import static dicelab.stacking.mistakes.StackingStudentProgram.RIGHT;
import static dicelab.stacking.mistakes.StartRule.bottom;
import static dicelab.stacking.mistakes.StartRule.faces;
import static dicelab.stacking.mistakes.StartRule.top;

import dicelab.puzzle.Mistake;
import dicelab.stacking.mistakes.Method.Carry;
import dicelab.stacking.mistakes.Method.DieCode;
import dicelab.stacking.mistakes.Method.Fallback;
import dicelab.stacking.mistakes.Method.Finder;
import dicelab.stacking.mistakes.Method.Miss;
import dicelab.stacking.mistakes.Method.Sum;
import dicelab.stacking.mistakes.StackingStudentProgram.Best;
import dicelab.stacking.mistakes.StartRule.Leading;
import dicelab.stacking.rules.Face;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The known mistakes in stacking, place by place: each one's id, then what each of its forms changes in a program. */
final class StackingMistakes {
    private static final Place<StartRule> STARTS = new Place<>((program, choice) -> program.starts = choice);
    private static final Place<String> PAIRS = new Place<>((program, choice) -> program.opposites = choice);
    private static final Place<Finder> FINDER = new Place<>((program, choice) -> program.finder = choice);
    private static final Place<Miss> MISS = new Place<>((program, choice) -> program.miss = choice);
    private static final Place<Carry> CARRY = new Place<>((program, choice) -> program.carry = choice);
    private static final Place<SideRule> SIDES = new Place<>((program, choice) -> program.sides = choice);
    private static final Place<String> CASES = new Place<>(Table.SIDE_CASES::writeInto);
    private static final Place<DieCode> FIRST = new Place<>((program, choice) -> program.first = choice);
    private static final Place<SideRule> LAST = new Place<>((program, choice) -> program.lastSide = choice);
    private static final Place<Sum> SUM = new Place<>((program, choice) -> program.sum = choice);
    private static final Place<Best> BEST = new Place<>((program, choice) -> program.best = choice);

    private static final List<Mistake> IN_THE_SIDES = List.of(
            at(SIDES, "always-six", HiddenFaces.NONE),
            at(CASES, "never-four", "665" + "665" + "555"),
            at(CASES, "four-one-way", "665" + "664" + "555", "665" + "665" + "545"),
            at(SIDES, "only-bottom-left-out", HiddenFaces.BOTTOM),
            at(SIDES, "only-top-left-out", HiddenFaces.TOP),
            at(
                    SIDES,
                    "positions-as-values",
                    HiddenFaces.VALUES_AS_POSITIONS_FROM_0,
                    HiddenFaces.VALUES_AS_POSITIONS_FROM_1,
                    HiddenFaces.POSITIONS_FROM_1_AS_VALUES,
                    HiddenFaces.BOTTOM_POSITION_AS_VALUE,
                    HiddenFaces.TOP_POSITION_AS_VALUE),
            new TableMistake("side-list-wrong", Table.SIDE_LISTS, Table.listsWithOneSwap()),
            new TableMistake(
                    "side-cases-wrong", Table.SIDE_CASES, List.of("664" + "664" + "444", "655" + "554" + "545")),
            at(SIDES, "side-face-missed", HiddenFaces.ALSO_F, HiddenFaces.ALSO_A, HiddenFaces.ALSO_A_AND_F),
            at(SIDES, "sides-fixed", HiddenFaces.A_AND_F),
            at(SIDES, "sides-of-another-die", HiddenFaces.ON_DIE_BELOW, HiddenFaces.ON_FIRST_DIE),
            at(
                    SIDES,
                    "faces-stay-hidden",
                    HiddenFaces.VALUES_OF_ALL_BELOW,
                    HiddenFaces.FACES_OF_ALL_BELOW,
                    HiddenFaces.BOTTOMS_OF_EARLIER_FACES,
                    HiddenFaces.BOTTOMS_OF_EARLIER_VALUES),
            at(SIDES, "not-largest-side", Stream.of(OtherSide.values())));

    private static final List<Mistake> IN_THE_STARTS = List.of(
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
            at(
                    STARTS,
                    "one-start",
                    faces("A"),
                    faces("F"),
                    bottom(1),
                    bottom(6),
                    top(1),
                    top(6),
                    StartRule.bestForFirstDie(false),
                    StartRule.bestForFirstDie(true)),
            at(STARTS, "start-given-up", new Leading(2, 0), new Leading(3, 0)));

    private static final List<Mistake> FROM_DIE_TO_DIE = List.of(
            at(FINDER, "face-from-first-die", Finder.ON_FIRST_DIE),
            at(FINDER, "top-of-another-die", Finder.TOP_OF_DIE_BELOW, Finder.TOP_OF_FIRST_DIE),
            at(FINDER, "position-carried", Finder.SAME_POSITION, Finder.TOP_POSITION),
            at(FINDER, "value-as-position", Finder.VALUE_AS_POSITION, Finder.VALUE_AS_POSITION_THROUGHOUT),
            at(MISS, "bottom-not-found", misses()),
            at(CARRY, "search-goes-on", Carry.FOUND_AGAIN, Carry.FOUND_AND_ADDED_AGAIN),
            at(CARRY, "bottom-not-updated", Carry.FIRST_BOTTOM, Carry.FIRST_TOP),
            at(
                    CARRY,
                    "wrong-number-passed",
                    Carry.SIDE,
                    Carry.SEVEN_MINUS_BOTTOM,
                    Carry.SEVEN_MINUS_TOP,
                    Carry.TOP_POSITION));

    static final List<List<Mistake>> PLACES = List.of(
            IN_THE_SIDES,
            List.of(
                    at(PAIRS, "opposite-by-index", Opposites.BY_INDEX),
                    at(PAIRS, "opposite-sums-to-seven", Method.SEVEN),
                    at(PAIRS, "wrong-pairs", Opposites.pairings().stream()),
                    new TableMistake("opposite-table-wrong", Table.OPPOSITES, Opposites.unpaired())),
            IN_THE_STARTS,
            FROM_DIE_TO_DIE,
            List.of(
                    at(FIRST, "first-die-side-wrong", atAnEnd().map(side -> new DieCode(Method.RIGHT_OPPOSITES, side))),
                    at(LAST, "last-die-side-wrong", atAnEnd())),
            List.of(
                    at(SUM, "side-not-reset", Sum.LARGEST_SO_FAR),
                    at(SUM, "last-die-left-out", Sum.WITHOUT_LAST),
                    at(SUM, "first-die-left-out", Sum.WITHOUT_FIRST),
                    at(SUM, "first-die-twice", Sum.FIRST_TWICE),
                    at(SUM, "one-die-counted", Sum.ONLY_ONE),
                    at(SUM, "dice-not-turned", Sum.UNTURNED)),
            List.of(at(BEST, "total-not-reset", Best.SUM), at(BEST, "smallest-total", Best.SMALLEST)));

    /** The field of a program that holds one choice. */
    private record Place<T>(BiConsumer<StackingStudentProgram, T> setter) {}

    private StackingMistakes() {}

    /** A mistake with one form for each of these choices at a place. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    private static <T> Mistake at(Place<T> place, String id, T... choices) {
        return at(place, id, Stream.of(choices));
    }

    private static <T> Mistake at(Place<T> place, String id, Stream<? extends T> choices) {
        return RIGHT.mistake(
                id,
                choices.<Consumer<StackingStudentProgram>>map(
                                choice -> program -> place.setter().accept(program, choice))
                        .toList());
    }

    /** What code that is written for one die alone may give. */
    private static Stream<SideRule> atAnEnd() {
        return Stream.of(
                HiddenFaces.NONE,
                HiddenFaces.BOTTOM,
                HiddenFaces.TOP,
                HiddenFaces.A_AND_F,
                OtherSide.TOP,
                OtherSide.BOTTOM);
    }

    /** A loop misses an end, position 0 is taken for none, and a list of cases may lack any one. */
    private static Stream<Miss> misses() {
        return Stream.concat(
                Stream.of(
                        new Miss(Face.F, Fallback.TAKES_A),
                        new Miss(Face.F, Fallback.ENDS_THE_START),
                        new Miss(Face.A, Fallback.ENDS_THE_START),
                        new Miss(Face.F, Fallback.KEEPS_THE_POSITION),
                        new Miss(Face.A, Fallback.KEEPS_THE_POSITION)),
                Climb.FACES.stream().map(face -> new Miss(face, Fallback.SKIPS_THE_DIE)));
    }
}
