package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds, of all 4 × 6^6 movements, the wrong one that reproduces some printouts and changes the fewest sides.
 *
 * <p>It runs a whole set of movements as one, and splits the set only when the program needs a value on which they
 * disagree. A line that differs rules out the whole set, so a few hundred short runs usually cover every movement.
 */
final class MovementSearch {
    private static final int NEVER = Integer.MAX_VALUE;

    /** What it costs to set up a run, in commands that could be run in the same time. */
    private static final int COST_OF_A_RUN = 8;

    private final RollingStudentProgram program;
    private final List<Printout> printouts;
    private final WorkLimit limit;
    private @Nullable Model nearest;
    private int nearestDistance = Side.values().length + 1;
    private int firstDisagreement;

    MovementSearch(RollingStudentProgram program, List<Printout> printouts, WorkLimit limit) {
        this.program = program;
        this.printouts = printouts;
        this.limit = limit;
    }

    Optional<Model> nearest() {
        for (Direction direction : Direction.values()) {
            if (limit.allowsMore()) {
                explore(direction, MovementSet.all(), new OutputMatch(program, printouts, limit));
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Tries these movements from a point up to which they all agree. */
    private void explore(Direction direction, MovementSet movements, OutputMatch agreed) {
        Movement right = Movement.right(direction);
        int distance = movements.distance(right);
        if (distance >= nearestDistance || !limit.allowsMore()) {
            return;
        }
        limit.spend(COST_OF_A_RUN);
        firstDisagreement = NEVER;
        OutputMatch match = new OutputMatch(agreed);
        RollingStudentProgram trying = program.turning(direction, state -> {
            if (!movements.turn(state)) {
                firstDisagreement = Math.min(firstDisagreement, match.commands());
            }
        });
        if (match.run(trying, NEVER)) {
            nearest = program.moving(direction, movements.nearest(right));
            nearestDistance = distance;
        } else if (match.undecided() != 0) {
            OutputMatch later = agreed;
            if (firstDisagreement > agreed.commands()) {
                later = new OutputMatch(agreed);
                later.run(trying, firstDisagreement);
            }
            for (MovementSet part : movements.split(match.undecided(), right)) {
                explore(direction, part, later);
            }
        }
    }
}
