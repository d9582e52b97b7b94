package dicelab.rolling.steps;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.puzzle.History;
import dicelab.rolling.rules.Cells;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.rules.RollingSolver;
import java.util.ArrayList;
import java.util.List;

/**
 * A route, rolled once and then queried at any step. It keeps the die at one step in {@value #SPACING}, and the value
 * that each command found under the die: with those, a short stretch can be replayed without the board.
 */
@Internal
public final class RollingHistory implements History<RollingStep> {
    private static final int SPACING = 64;
    private static final int BYTES_A_CHECKPOINT = 64;

    private final RollingInput route;
    private final List<RollingDie> checkpoints = new ArrayList<>();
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
        Cells cells = Cells.in(lastCells);
        checkpoints.add(new RollingDie(die));
        for (int step = 1; step <= route.steps(); step++) {
            Direction command = route.command(step);
            foundByStep[step] = lastCells[die.cellToward(command)];
            cellByStep[step] = RollingSolver.obey(command, die, cells) ? die.cell() : CellVisits.NONE;
            if (step % SPACING == 0) {
                checkpoints.add(new RollingDie(die));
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
        RollingDie die = new RollingDie(checkpoints.get(step / SPACING));
        for (int replayed = step - step % SPACING + 1; replayed <= step; replayed++) {
            RollingSolver.obey(route.command(replayed), die, new OneCell(foundByStep[replayed]));
        }
        return die;
    }

    @Override
    public RollingStep step(int number) {
        return step(number, die(number - 1));
    }

    @Override
    public RollingStep after(RollingStep step) {
        return step(step.number() + 1, step.after());
    }

    /** What a cell holds after this step: what the die finds on its next visit, or else what is left at the end. */
    public int cell(int row, int column, int step) {
        int cell = route.board().index(row, column);
        int nextVisit = visits.firstAfter(cell, step);
        return nextVisit == CellVisits.NONE ? lastCells[cell] : foundByStep[nextVisit];
    }

    long bytes() {
        return 2L * (foundByStep.length + lastCells.length)
                + visits.bytes()
                + (long) checkpoints.size() * BYTES_A_CHECKPOINT;
    }

    private RollingStep step(int number, RollingDie before) {
        Direction command = route.command(number);
        RollingDie after = new RollingDie(before);
        OneCell cell = new OneCell(foundByStep[number]);
        boolean moved = RollingSolver.obey(command, after, cell);
        return new RollingStep(number, command, moved, before, after, foundByStep[number], cell.value);
    }

    /** Stands in for the board in a replay: a command touches no cell but the one that the die lands on. */
    private static final class OneCell implements Cells {
        private int value;

        OneCell(int value) {
            this.value = value;
        }

        @Override
        public int get(int cell) {
            return value;
        }

        @Override
        public void set(int cell, int newValue) {
            value = newValue;
        }
    }
}
