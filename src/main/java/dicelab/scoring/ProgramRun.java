package dicelab.scoring;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.scoring.ScoringProgram.Bounce;
import dicelab.scoring.ScoringProgram.Spin;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** A student's program at work on one board. Once it has made a move, it makes that move the same way in any replay. */
final class ProgramRun {
    /** A quarter turn clockwise about the vertical axis. */
    private static final Movement SPIN = new Movement(side -> switch (side) {
        case TOP, BOTTOM -> side;
        case EAST -> Side.NORTH;
        case SOUTH -> Side.EAST;
        case WEST -> Side.SOUTH;
        case NORTH -> Side.WEST;
    });

    private static final long FIRST_FACES = Stream.of(Side.values())
            .mapToLong(side -> on(side, Orientation.FIRST.label(side)))
            .sum();

    private final ScoringProgram program;
    private final ScoringInput input;
    private final Board board;
    private final IntUnaryOperator sizes;

    /** By region, the step that marked it, in a program that never clears its marks. */
    private final int[] markedAt;

    /**
     * What a program holds after a move.
     *
     * @param faces a byte for each side; 0 for a face that it does not remember
     */
    record State(int step, Cell place, long faces, Direction heading, int points, long total) {
        int face(Side side) {
            return Movement.byteOn(side, faces);
        }
    }

    ProgramRun(ScoringProgram program, ScoringInput input) {
        this.program = program;
        this.input = input;
        board = input.board();
        sizes = program.reach.sizes(input);
        markedAt = new int[program.sizeOnReturn.isPresent() ? board.size() : 0];
    }

    State start() {
        Cell corner = new Cell(0, 0);
        long faces = program.setUp.carry(FIRST_FACES);
        int points = program.scoresStart ? points(corner, 0) : 0;
        faces = program.table == null ? faces : standingOn(Movement.byteOn(Side.BOTTOM, faces));
        return new State(0, corner, faces, program.firstHeading, points, points);
    }

    State after(State last) {
        int step = last.step() + 1;
        Cell ahead = last.place().toward(last.heading());
        boolean bounces = !board.contains(ahead.row(), ahead.column());
        Bounce bounce = bounces ? program.bounce : Bounce.REVERSES;
        Direction way = bounces ? last.heading().reverse() : last.heading();
        long faces = bounces && program.spin == Spin.ON_BOUNCES_TOO ? spun(last.faces(), 2) : last.faces();
        Cell place = last.place();
        if (bounce == Bounce.SKIPS_MOVE) {
            return new State(step, place, faces, way, 0, last.total());
        }
        if (bounce != Bounce.STAYS_AND_SCORES) {
            place = place.toward(way);
            faces = rolled(faces, bounce == Bounce.FACES_BY_OLD_HEADING ? last.heading() : way);
        }
        int points = points(place, step);
        int turn = program.turn.applyAsInt(
                Movement.byteOn(program.compared, faces) - board.cell(place.row(), place.column()));
        // With east, north, west and south as 0 to 3, to add N - 1 is to make 1 - N quarter turns clockwise.
        turn = program.rowsForFour && turn > 0 ? 1 - board.rows() : turn;
        Direction heading = Turn.by(turn, bounce == Bounce.FORGETS ? last.heading() : way);
        faces = program.spin == Spin.NEVER ? faces : spun(faces, turn);
        return new State(step, place, faces, heading, points, last.total() + points);
    }

    /** At most. */
    long bytes() {
        return 2L * Integer.BYTES * board.size() + (long) Integer.BYTES * markedAt.length;
    }

    private int points(Cell place, int step) {
        int cell = board.index(place.row(), place.column());
        int size = program.count.applyAsInt(sizes.applyAsInt(cell));
        if (program.sizeOnReturn.isPresent()) {
            int region = input.regions().id(cell);
            markedAt[region] = markedAt[region] == 0 ? step + 1 : markedAt[region];
            size = markedAt[region] == step + 1 ? size : program.sizeOnReturn.getAsInt();
        }
        return program.points.applyAsInt(board.cell(cell), size);
    }

    private long rolled(long faces, Direction way) {
        return program.table == null
                ? program.rolls.apply(way).carry(faces)
                : standingOn(program.table.next(Movement.byteOn(Side.BOTTOM, faces), way));
    }

    private static long spun(long faces, int quarterTurns) {
        long turned = faces;
        for (int i = Math.floorMod(quarterTurns, Turn.HEADINGS.size()); i > 0; i--) {
            turned = SPIN.carry(turned);
        }
        return turned;
    }

    private static long standingOn(int bottom) {
        return on(Side.BOTTOM, bottom) + on(Side.TOP, BottomTable.opposite(bottom));
    }

    private static long on(Side side, int face) {
        return (long) face << (Byte.SIZE * side.ordinal());
    }
}
