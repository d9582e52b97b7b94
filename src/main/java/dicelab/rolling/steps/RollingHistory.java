package dicelab.rolling.steps;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.rolling.rules.RollingDie;
import java.util.ArrayList;
import java.util.List;

/**
 * A route, rolled once and then queried at any step. It keeps the die at one step in {@value #SPACING}, and the value
 * that each command found under the die: with those, a short stretch can be replayed without the board.
 */
@Internal
public final class RollingHistory {
    private static final int SPACING = 64;
    private static final int BYTES_A_KEPT_DIE = 64;

    private final RollingInput route;
    private final List<RollingDie> kept = new ArrayList<>();
    private final byte[] foundByStep;
    private final byte[] lastCells;
    private final CellVisits visits;

    /** Linear in the commands and the cells. */
    public RollingHistory(RollingInput route) {
        this.route = route;
        foundByStep = new byte[route.steps() + 1];
        lastCells = route.board().copyOfCells();
        int[] cellByStep = new int[route.steps() + 1];
        cellByStep[0] = CellVisits.NONE;
        RollingDie die = route.startingDie();
        kept.add(new RollingDie(die));
        for (int step = 1; step <= route.steps(); step++) {
            boolean moved = die.roll(route.command(step));
            foundByStep[step] = lastCells[die.cell()];
            cellByStep[step] = moved ? die.cell() : CellVisits.NONE;
            if (moved) {
                lastCells[die.cell()] = die.trade(foundByStep[step]);
            }
            if (step % SPACING == 0) {
                kept.add(new RollingDie(die));
            }
        }
        visits = new CellVisits(cellByStep, lastCells.length);
    }

    public RollingInput route() {
        return route;
    }

    /** How many commands moved the die, and so how many lines are printed. */
    int rolls() {
        return visits.count();
    }

    /** A copy of the die after this step, in at most {@value #SPACING} moves. Step 0 is before the first command. */
    public RollingDie die(int step) {
        RollingDie die = new RollingDie(kept.get(step / SPACING));
        for (int replayed = step - step % SPACING + 1; replayed <= step; replayed++) {
            if (die.roll(route.command(replayed))) {
                die.trade(foundByStep[replayed]);
            }
        }
        return die;
    }

    /** The step with this number, from 1. */
    public RollingStep step(int number) {
        return step(number, die(number - 1));
    }

    /** The step after one that is not the last, in constant time. */
    RollingStep after(RollingStep step) {
        return step(step.number() + 1, step.after());
    }

    /** What a cell holds after this step: what the die finds on its next visit, or else what is left at the end. */
    public int cell(int row, int column, int step) {
        int cell = route.board().index(row, column);
        int nextVisit = visits.firstAfter(cell, step);
        return nextVisit == CellVisits.NONE ? lastCells[cell] : foundByStep[nextVisit];
    }

    long bytes() {
        return 2L * (foundByStep.length + lastCells.length) + visits.bytes() + (long) kept.size() * BYTES_A_KEPT_DIE;
    }

    private RollingStep step(int number, RollingDie before) {
        Direction command = route.command(number);
        RollingDie after = new RollingDie(before);
        boolean moved = after.roll(command);
        byte found = foundByStep[number];
        return new RollingStep(number, command, moved, before, after, found, moved ? after.trade(found) : found);
    }
}
