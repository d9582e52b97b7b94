package dicelab.rolling;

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

    private final Habits habits;
    private final List<Printout> printouts;
    private final WorkLimit limit;
    private @Nullable Model nearest;
    private int nearestDistance = Side.values().length + 1;
    private int firstDisagreement;

    MovementSearch(Habits habits, List<Printout> printouts, WorkLimit limit) {
        this.habits = habits;
        this.printouts = printouts;
        this.limit = limit;
    }

    Optional<Model> nearest() {
        for (Direction direction : Direction.values()) {
            if (limit.allowsMore()) {
                explore(direction, Candidates.all(), new Replay(habits, printouts, limit));
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Tries these candidates from a point up to which they all agree. */
    private void explore(Direction direction, Candidates candidates, Replay agreed) {
        Movement right = Movement.right(direction);
        int distance = candidates.distance(right);
        if (distance >= nearestDistance || !limit.allowsMore()) {
            return;
        }
        limit.spend(COST_OF_A_RUN);
        firstDisagreement = NEVER;
        Replay replay = new Replay(agreed);
        Habits trying = habits.turning(direction, machine -> {
            if (!candidates.turn(machine)) {
                firstDisagreement = Math.min(firstDisagreement, replay.commands());
            }
        });
        if (replay.run(trying, NEVER)) {
            nearest = RollingModel.moving(habits, direction, candidates.nearest(right));
            nearestDistance = distance;
        } else if (replay.undecided() != 0) {
            Replay later = agreed;
            if (firstDisagreement > agreed.commands()) {
                later = new Replay(agreed);
                later.run(trying, firstDisagreement);
            }
            for (Candidates part : candidates.split(replay.undecided(), right)) {
                explore(direction, part, later);
            }
        }
    }
}
