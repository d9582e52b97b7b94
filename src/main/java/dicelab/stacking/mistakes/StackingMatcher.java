package dicelab.stacking.mistakes;

import dicelab.puzzle.Matcher;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import dicelab.stacking.steps.StackingInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Goes up each tower once for each method, however the starts are chosen, and stops at the first wrong answer. */
final class StackingMatcher implements Matcher {
    private static final Match MISS = Match.of(null);

    /** What it costs to set up six climbs, and to place a die in each, in steps of the work limit. */
    private static final int COST_OF_A_TOWER = 12;

    private static final long COST_OF_A_DIE = 2;

    private final List<Printout> printouts;

    /** The six totals of each of the first printouts, as far as any program with that method has got. */
    private final Map<Method, List<int[]>> totals = new HashMap<>();

    StackingMatcher(List<Printout> printouts) {
        this.printouts = printouts;
    }

    static long cost(StackingInput tower) {
        return COST_OF_A_TOWER + COST_OF_A_DIE * tower.steps();
    }

    @Override
    public Match match(Model model, WorkLimit limit) {
        StackingStudentProgram program = (StackingStudentProgram) model;
        if (program.open != null) {
            // The search for a table is too dear to repeat beside each other mistake.
            Optional<Model> fitted = new TableSearch(program, program.open, printouts, limit).find();
            return new Match(fitted.orElse(null), mistake -> false);
        }
        List<int[]> known = totals.computeIfAbsent(program.method(), method -> new ArrayList<>(1));
        for (int i = 0; i < printouts.size(); i++) {
            Printout printout = printouts.get(i);
            StackingInput tower = (StackingInput) printout.input();
            if (printout.lines() != 1) {
                return new Match(null, mistake -> false);
            }
            if (i == known.size()) {
                limit.spend(cost(tower));
                known.add(program.totals(tower));
            }
            limit.spend(1);
            if (!printout.has(0, program.answer(tower, known.get(i)))) {
                return MISS;
            }
        }
        return Match.of(program);
    }
}
