package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import dicelab.rolling.steps.RollingInput;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds a one-face table that reproduces some printouts. An entry is chosen only when a roll first looks it up, and a
 * line that differs rules out every table with the entries so far.
 */
final class TableSearch {
    private static final int LABELS = 6;
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int COST_OF_A_RUN = 8;
    private static final double BITS_OF_AN_ENTRY = 2.3;

    /** To say where a table leaves a real die's path, and for which label. */
    private static final double BITS_OF_A_DEPARTURE = 5;

    private final RollingStudentProgram program;
    private final List<Printout> printouts;
    private final WorkLimit limit;

    /** Whether an entry may keep a face on top or turn the die over, which no table from a paper die does. */
    private boolean anyEntry;

    private int wanted;
    private int wantedAt;
    private int wantedTop;
    private int realLabel;

    /**
     * A table as far as it has been chosen.
     *
     * @param used the labels that it has reached and their opposites, a bit for each
     */
    private record Draft(FaceTable table, int used, int entries, int departures) {}

    TableSearch(RollingStudentProgram program, List<Printout> printouts, WorkLimit limit) {
        this.program = program;
        this.printouts = printouts;
        this.limit = limit;
    }

    Optional<Model> find() {
        // Faces that start alike and have never been up can stand in for each other, so only one of them is tried.
        boolean alike = program.start((RollingInput) printouts.get(0).input()).values() == 0;
        Draft blank = new Draft(FaceTable.blank(), alike ? pair(1) : ~0, 0, 0);
        Model found = explore(blank, new OutputMatch(program, printouts, limit));
        if (found == null) {
            anyEntry = true;
            found = explore(blank, new OutputMatch(program, printouts, limit));
        }
        return Optional.ofNullable(found);
    }

    private @Nullable Model explore(Draft draft, OutputMatch agreed) {
        if (!limit.allowsMore()) {
            return null;
        }
        limit.spend(COST_OF_A_RUN);
        wanted = -1;
        OutputMatch match = new OutputMatch(agreed);
        RollingStudentProgram trying = program.turning((state, direction) -> turn(draft, match, state, direction));
        if (match.run(trying, NEVER)) {
            double bits = Math.min(BITS_OF_AN_ENTRY * draft.entries(), BITS_OF_A_DEPARTURE * draft.departures());
            return program.fitted(draft.table(), Math.max(BITS_OF_A_DEPARTURE, bits));
        }
        if (wanted < 0) {
            return null;
        }
        OutputMatch later = new OutputMatch(agreed);
        later.run(trying, wantedAt);
        return choose(draft, later, wanted, wantedTop, realLabel);
    }

    /** Tries each label in one entry, from the one that a real die would bring up. */
    private @Nullable Model choose(Draft draft, OutputMatch agreed, int place, int top, int real) {
        boolean triedUnused = false;
        for (int i = 0; i < LABELS; i++) {
            int label = (real - 1 + i) % LABELS + 1;
            boolean unused = (draft.used() & pair(label)) == 0;
            if ((unused && triedUnused) || (!anyEntry && pair(label) == pair(top))) {
                continue;
            }
            triedUnused |= unused;
            Draft next = new Draft(
                    draft.table().with(place, label),
                    draft.used() | pair(label),
                    draft.entries() + 1,
                    draft.departures() + (label == real ? 0 : 1));
            Model found = explore(next, agreed);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private void turn(Draft draft, OutputMatch match, ProgramState state, Direction direction) {
        int place = FaceTable.place(state, direction);
        if (draft.table().entry(place) == FaceTable.UNKNOWN) {
            wanted = place;
            wantedAt = match.commands();
            wantedTop = state.label(Side.TOP);
            realLabel = FaceTable.rolledUp(state, direction);
            state.needed(~place);
        } else {
            draft.table().apply(state, direction);
        }
    }

    private static int pair(int label) {
        return 1 << label | 1 << (LABELS + 1 - label);
    }
}
