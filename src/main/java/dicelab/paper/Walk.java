package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import dicelab.die.Square;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a student's program finds the face of each square.
 *
 * @param route 0 for a depth-first search in the program's order; each other number is an order and a way of queueing
 */
record Walk(PaperProgram<?> program, List<Square> squares, int route) {
    /** All 24 in which the neighbours can be tried. */
    static final List<List<Direction>> ORDERS =
            orders(List.of(Direction.values())).toList();

    /** Each order by recursion, with a queue and with a stack; and the program's own. */
    static final int ROUTES = 3 * ORDERS.size() + 1;

    private static final Side[] SIDES = Side.values();

    /** A byte for each side, which holds the side that its face was on at first. */
    private static final long UNROLLED = 0x05_04_03_02_01_00L;

    enum Search {
        EVERY_SQUARE,
        /** The die stays as it was in a dead end. */
        NO_ROLL_BACK,
        ONE_WALK,
        ROW_THEN_COLUMN,
        COLUMN_THEN_ROW
    }

    /** A roll that is still to be made, with the die as it lay before. */
    private record Roll(Square onto, Direction direction, long die) {}

    /** In the order in which it comes to them. It enters no square that is marked, and marks those that it enters. */
    Map<Square, Side> faces(Square start, Set<Square> marked) {
        Map<Square, Side> faces = new LinkedHashMap<>();
        if (program.search == Search.ROW_THEN_COLUMN || program.search == Search.COLUMN_THEN_ROW) {
            squares.stream().sorted().forEach(square -> faces.put(square, byPosition(start, square)));
            return faces;
        }
        // The stride makes the first few routes unlike each other.
        List<Direction> order = route == 0 ? program.order : ORDERS.get(route / 3 * 7 % ORDERS.size());
        boolean recursive = route % 3 == 0;
        boolean queued = route % 3 == 1;
        List<Roll> waiting = new ArrayList<>();
        Square square = start;
        long die = UNROLLED;
        while (true) {
            faces.put(square, bottom(die));
            marked.add(square);
            waiting.removeIf(roll -> program.search == Search.ONE_WALK || marked.contains(roll.onto()));
            for (int i = order.size() - 1; i >= 0; i--) {
                Square next = square.toward(order.get(i));
                if (mayRoll(order.get(i), next)
                        && !marked.contains(next)
                        && (recursive
                                || waiting.stream()
                                        .noneMatch(roll -> roll.onto().equals(next)))) {
                    waiting.add(new Roll(next, order.get(i), die));
                }
            }
            if (waiting.isEmpty()) {
                return faces;
            }
            Roll roll = waiting.remove(queued ? 0 : waiting.size() - 1);
            square = roll.onto();
            die = program.movement
                    .apply(roll.direction())
                    .carry(program.search == Search.NO_ROLL_BACK ? die : roll.die());
        }
    }

    private boolean mayRoll(Direction direction, Square onto) {
        return squares.contains(onto) && program.inBounds.test(onto) && program.order.contains(direction);
    }

    private Side byPosition(Square start, Square square) {
        int across = square.column() - start.column();
        int down = square.row() - start.row();
        return bottom(
                program.search == Search.ROW_THEN_COLUMN
                        ? rolled(rolled(UNROLLED, Direction.EAST, across), Direction.SOUTH, down)
                        : rolled(rolled(UNROLLED, Direction.SOUTH, down), Direction.EAST, across));
    }

    /** A negative number of times is so many the other way. */
    private static long rolled(long die, Direction direction, int times) {
        long rolled = die;
        for (int i = 0; i < Math.floorMod(times, 4); i++) {
            rolled = Movement.right(direction).carry(rolled);
        }
        return rolled;
    }

    private static Side bottom(long die) {
        return SIDES[Movement.byteOn(Side.BOTTOM, die)];
    }

    private static Stream<List<Direction>> orders(List<Direction> directions) {
        if (directions.isEmpty()) {
            return Stream.of(List.of());
        }
        return directions.stream()
                .flatMap(first -> orders(directions.stream()
                                .filter(other -> other != first)
                                .toList())
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()));
    }
}
