package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.puzzle.Chance;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How a student's program finds the face of each square.
 *
 * @param route 0 for a depth-first search in the program's order; any other number picks some other way round
 */
record Walk(PaperProgram<?> program, List<Square> squares, int route) {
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
        Chance chance = new Chance(route);
        List<Roll> waiting = new ArrayList<>();
        Square square = start;
        long die = UNROLLED;
        while (true) {
            faces.put(square, bottom(die));
            marked.add(square);
            waiting.removeIf(roll -> program.search == Search.ONE_WALK || marked.contains(roll.onto()));
            for (int i = program.order.size() - 1; i >= 0; i--) {
                Square next = square.toward(program.order.get(i));
                if (squares.contains(next) && program.inBounds.test(next) && !marked.contains(next)) {
                    waiting.add(new Roll(next, program.order.get(i), die));
                }
            }
            if (waiting.isEmpty()) {
                return faces;
            }
            Roll roll = waiting.remove(route == 0 ? waiting.size() - 1 : chance.below(waiting.size()));
            square = roll.onto();
            die = program.movement
                    .apply(roll.direction())
                    .carry(program.search == Search.NO_ROLL_BACK ? die : roll.die());
        }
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
        return SIDES[(int) (die >> (Byte.SIZE * Side.BOTTOM.ordinal())) & 0xFF];
    }
}
