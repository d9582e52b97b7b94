package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Shape;
import dicelab.die.Square;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Something that can be seen in a shape, or in where it lies, without folding it. */
@Internal
public enum Trait {
    BOX_2X5("box2x5", shape -> hasBox(shape, 2, 5)),
    BOX_3X4("box3x4", shape -> hasBox(shape, 3, 4)),
    ROW_OF_FOUR("rowOfFour", shape -> hasLine(shape, 4)),
    ROW_OF_FIVE("rowOfFive", shape -> hasLine(shape, 5)),
    BLOCK("block", shape -> any(shape, square -> beginsBlock(shape, square))),
    BRANCH("branch", shape -> any(shape, square -> neighbours(shape, square) > 2)),
    TALL("tall", shape -> shape.rows() > shape.columns()),
    FIRST_ROW("firstRow", shape -> any(shape, square -> square.row() == 0)),
    FIRST_COLUMN("firstColumn", shape -> any(shape, square -> square.column() == 0)),
    LAST_ROW("lastRow", shape -> any(shape, square -> square.row() == Sheet.SIDE - 1)),
    LAST_COLUMN("lastColumn", shape -> any(shape, square -> square.column() == Sheet.SIDE - 1)),
    FIRST_EDGE("firstEdge", shape -> FIRST_ROW.isIn(shape) || FIRST_COLUMN.isIn(shape)),
    LAST_EDGE("lastEdge", shape -> LAST_ROW.isIn(shape) || LAST_COLUMN.isIn(shape)),
    EDGE("edge", shape -> FIRST_EDGE.isIn(shape) || LAST_EDGE.isIn(shape));

    private final String feature;

    @SuppressWarnings("ImmutableEnumChecker") // It holds no state.
    private final Predicate<Shape> test;

    Trait(String feature, Predicate<Shape> test) {
        this.feature = feature;
        this.test = test;
    }

    public boolean isIn(Shape shape) {
        return test.test(shape);
    }

    /** Its name in a condition. */
    String feature() {
        return feature;
    }

    /** How many squares share an edge with this one. */
    public static long neighbours(Shape shape, Square square) {
        return Stream.of(Direction.values())
                .filter(direction -> shape.contains(square.toward(direction)))
                .count();
    }

    /** Whether so many squares lie in a line that starts on this one. */
    static boolean beginsLine(Shape shape, Square square, Direction direction, int length) {
        return Stream.iterate(square, each -> each.toward(direction))
                .limit(length)
                .allMatch(shape::contains);
    }

    private static boolean hasLine(Shape shape, int length) {
        return any(
                shape,
                square -> beginsLine(shape, square, Direction.EAST, length)
                        || beginsLine(shape, square, Direction.SOUTH, length));
    }

    private static boolean beginsBlock(Shape shape, Square square) {
        return beginsLine(shape, square, Direction.EAST, 2)
                && beginsLine(shape, square.toward(Direction.SOUTH), Direction.EAST, 2);
    }

    private static boolean hasBox(Shape shape, int shorter, int longer) {
        return Math.min(shape.rows(), shape.columns()) == shorter && Math.max(shape.rows(), shape.columns()) == longer;
    }

    private static boolean any(Shape shape, Predicate<Square> test) {
        return shape.squares().stream().anyMatch(test);
    }
}
