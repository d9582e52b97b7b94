package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds, of the 6^6 movements in each direction, wrong ones that reproduce some printouts and change the fewest sides.
 *
 * <p>It runs a whole set of movements as one, and splits the set only when the program needs a value on which they
 * disagree. A line that differs rules out the whole set, so a few hundred short runs usually cover one direction.
 */
final class MovementSearch {
    private static final int NEVER = Integer.MAX_VALUE;
    private static final Direction[] DIRECTIONS = Direction.values();

    /** What it costs to set up a run, in commands that could be run in the same time. */
    private static final int COST_OF_A_RUN = 12;

    /** To say which side is wrong, and where its face comes from. */
    private static final double BITS_OF_A_SIDE = 5;

    private static final double BITS_OF_A_DIRECTION = 17.5;

    private final RollingStudentProgram program;
    private final List<Printout> printouts;
    private final WorkLimit limit;
    private @Nullable MovementSet nearest;
    private int nearestDistance = NEVER;
    private int firstDisagreement;

    MovementSearch(RollingStudentProgram program, List<Printout> printouts, WorkLimit limit) {
        this.program = program;
        this.printouts = printouts;
        this.limit = limit;
    }

    Optional<Model> inOneDirection() {
        for (Direction direction : DIRECTIONS) {
            explore(EnumSet.of(direction));
        }
        return found();
    }

    /** Empty too if one wrong direction is enough. */
    Optional<Model> inSeveralDirections() {
        if (inOneDirection().isPresent()) {
            return Optional.empty();
        }
        for (int first = 0; first < DIRECTIONS.length; first++) {
            for (int second = first + 1; second < DIRECTIONS.length; second++) {
                explore(EnumSet.of(DIRECTIONS[first], DIRECTIONS[second]));
            }
        }
        if (nearest == null) {
            explore(EnumSet.allOf(Direction.class));
        }
        return found();
    }

    private Optional<Model> found() {
        return Optional.ofNullable(nearest).map(set -> {
            double most = BITS_OF_A_DIRECTION * Math.max(1, set.wrongDirections());
            return program.fitted(set.nearest(), Math.min(most, BITS_OF_A_SIDE * nearestDistance));
        });
    }

    private void explore(EnumSet<Direction> directions) {
        if (limit.allowsMore()) {
            explore(MovementSet.anyIn(directions), new OutputMatch(program, printouts, limit));
        }
    }

    /** Tries these movements from a point up to which they all agree. */
    private void explore(MovementSet movements, OutputMatch agreed) {
        int distance = movements.distance();
        if (distance >= nearestDistance || !limit.allowsMore()) {
            return;
        }
        limit.spend(COST_OF_A_RUN);
        firstDisagreement = NEVER;
        OutputMatch match = new OutputMatch(agreed);
        RollingStudentProgram trying = program.turning((state, direction) -> {
            if (!movements.turn(state, direction)) {
                firstDisagreement = Math.min(firstDisagreement, match.commands());
            }
        });
        if (match.run(trying, NEVER)) {
            nearest = movements;
            nearestDistance = distance;
        } else if (match.undecided() != 0) {
            OutputMatch later = agreed;
            if (firstDisagreement > agreed.commands()) {
                later = new OutputMatch(agreed);
                later.run(trying, firstDisagreement);
            }
            for (MovementSet part : movements.split(match.undecided())) {
                explore(part, later);
            }
        }
    }
}
