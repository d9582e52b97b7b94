package dicelab.rolling.mistakes;

import dicelab.puzzle.Matcher;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import dicelab.rolling.steps.RollingInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts a model's lines first, once for each way of walking, and then runs it as far as its first wrong line. */
final class RollingMatcher implements Matcher {
    /** Walking is this much quicker than running the whole program. */
    private static final int WALKED_IN_A_STEP = 3;

    private static final Match WRONG_COUNT = new Match(null, RollingMistakes.OF_THE_WALK::contains);

    private final List<Printout> printouts;
    private final Map<Walk, Boolean> counts = new HashMap<>();

    RollingMatcher(List<Printout> printouts) {
        this.printouts = printouts;
    }

    @Override
    public Match match(Model model, WorkLimit limit) {
        RollingStudentProgram program = (RollingStudentProgram) model;
        boolean counted = program.silence == RollingStudentProgram.Silence.NEVER
                ? counts.computeIfAbsent(program.walk, walk -> countsRight(walk, limit))
                : program.open == null && rollsMore(program.walk, limit);
        if (!counted) {
            return WRONG_COUNT;
        }
        if (program.open != null) {
            return Match.of(program.open.fit(program, printouts, limit).orElse(null));
        }
        OutputMatch match = new OutputMatch(program, printouts, limit);
        if (match.run(program, Integer.MAX_VALUE)) {
            return Match.of(program);
        }
        // The wrong line depends on nothing that happened in an earlier printout.
        boolean blocked = match.state().wasBlocked();
        boolean zero = match.state().metZero();
        return new Match(null, mistake -> couldHaveShown(mistake, blocked, zero));
    }

    private static boolean couldHaveShown(Mistake mistake, boolean blocked, boolean zero) {
        return (blocked || !RollingMistakes.SHOWN_BY_A_BLOCK.contains(mistake))
                && (zero || !RollingMistakes.SHOWN_BY_A_ZERO.contains(mistake));
    }

    /** A program that is silent on some rolls is worth running only if the most telling printout lacks lines. */
    private boolean rollsMore(Walk walk, WorkLimit limit) {
        Printout first = printouts.get(0);
        limit.spend(1 + first.input().steps() / WALKED_IN_A_STEP);
        return walk.lines((RollingInput) first.input()) > first.lines();
    }

    private boolean countsRight(Walk walk, WorkLimit limit) {
        for (Printout printout : printouts) {
            limit.spend(1 + printout.input().steps() / WALKED_IN_A_STEP);
            if (walk.lines((RollingInput) printout.input()) != printout.lines()) {
                return false;
            }
        }
        return true;
    }
}
