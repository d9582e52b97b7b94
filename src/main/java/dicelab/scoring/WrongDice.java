package dicelab.scoring;

import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Orientation;
import dicelab.die.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The forms of the mistakes that put a face in the wrong place. */
final class WrongDice {
    private static final List<Side> SIDES = List.of(Side.values());

    private WrongDice() {}

    /** Two opposite rolls turn the faces as each other should. */
    static Consumer<ScoringProgram> mirrored(Direction one) {
        return rolling(way -> Movement.right(way == one || way == one.reverse() ? way.reverse() : way));
    }

    /** One roll has a typing slip or is another roll's, or all four overwrite faces that they have yet to read. */
    static List<Consumer<ScoringProgram>> rolls() {
        List<Consumer<ScoringProgram>> forms = new ArrayList<>();
        // West comes first: to copy it from east is the commonest.
        for (Direction wrong : List.of(Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH)) {
            slipsIn(wrong).forEach(slip -> forms.add(rolling(way -> way == wrong ? slip : Movement.right(way))));
        }
        List<Side> byLabel = SIDES.stream()
                .sorted(Comparator.comparingInt(Orientation.FIRST::label))
                .toList();
        Stream.<Function<Side, List<Side>>>of(
                        ahead -> SIDES,
                        ahead -> byLabel,
                        ahead -> List.of(Side.TOP, ahead.opposite(), Side.BOTTOM, ahead),
                        ahead -> List.of(ahead, Side.BOTTOM, ahead.opposite(), Side.TOP))
                .forEach(order -> forms.add(rolling(way -> inPlace(way, order.apply(way.ahead())))));
        return forms;
    }

    /** The die has two neighbouring faces swapped, or top and bottom, or lies another way. */
    static List<Consumer<ScoringProgram>> starts() {
        Stream<Movement> turned = Orientation.all().stream().skip(1).map(die -> new Movement(die::origin));
        Stream<Movement> swapped = swaps(Movement.STILL)
                .filter(swap ->
                        Stream.of(Side.NORTH, Side.EAST).allMatch(side -> swap.source(side) != side.opposite()));
        return Stream.concat(swapped, turned)
                .<Consumer<ScoringProgram>>map(setUp -> program -> program.setUp = setUp)
                .toList();
    }

    private static Stream<Movement> slipsIn(Direction way) {
        Movement right = Movement.right(way);
        Stream<Movement> others = Stream.of(Direction.values()).map(Movement::right);
        Stream<Movement> misread = SIDES.stream().flatMap(side -> SIDES.stream().map(from -> right.with(side, from)));
        return Stream.of(others, Stream.of(Movement.STILL), misread, swaps(right))
                .flatMap(Function.identity())
                .filter(slip -> slip.distance(right) > 0);
    }

    private static Stream<Movement> swaps(Movement of) {
        return SIDES.stream()
                .flatMap(one -> SIDES.subList(0, SIDES.indexOf(one)).stream()
                        .map(other -> of.with(one, of.source(other)).with(other, of.source(one))));
    }

    /** The sides are assigned in this order, with no copy of the die to read from. */
    private static Movement inPlace(Direction way, List<Side> order) {
        Movement sofar = Movement.STILL;
        for (Side side : order) {
            sofar = sofar.with(side, sofar.source(Movement.right(way).source(side)));
        }
        return sofar;
    }

    private static Consumer<ScoringProgram> rolling(Function<Direction, Movement> rolls) {
        List<Movement> byWay = Stream.of(Direction.values()).map(rolls).toList();
        return program -> program.rolls = way -> byWay.get(way.ordinal());
    }
}
