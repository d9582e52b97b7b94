package dicelab.stacking.mistakes;

import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import dicelab.stacking.steps.StackingInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * Finds the table with which a program prints some answers. An answer depends on every entry at once, so nothing can be
 * ruled out early: it starts from the right table, and keeps changing one entry of the table that comes closest.
 */
final class TableSearch {
    /** Some table fits nearly any fewer. */
    private static final int FEWEST_ANSWERS = 6;

    private static final long MOST_WORK = 700_000;
    private static final double TOLERANCE = 1.2;
    private static final int DICE_OF_A_SAMPLE = 400;
    private static final int TALLEST_IN_A_SAMPLE = 100;

    /** Lower towers nearly always score 6 a die, whatever the table is. */
    private static final int LOWEST_THAT_TELLS = 5;

    private final StackingStudentProgram program;
    private final Table table;
    private final List<Printout> printouts;
    private final WorkLimit limit;
    private final List<Answer> sample = new ArrayList<>();

    private record Draft(String entries, double error) {}

    private record Answer(StackingInput tower, int printed) {}

    TableSearch(StackingStudentProgram program, Table table, List<Printout> printouts, WorkLimit limit) {
        this.program = program;
        this.table = table;
        this.printouts = printouts;
        this.limit = limit;
    }

    Optional<Model> find() {
        if (printouts.size() < FEWEST_ANSWERS || !printouts.stream().allMatch(TableSearch::isOneNumber)) {
            return Optional.empty();
        }
        List<Answer> all = printouts.stream()
                .map(each -> new Answer((StackingInput) each.input(), Integer.parseInt(each.token(0))))
                .sorted(Comparator.comparingInt(answer -> answer.tower().steps()))
                .toList();
        drawSample(all);
        long reserve = Math.max(limit.left() / 4, limit.left() - MOST_WORK);
        Set<String> seen = new HashSet<>(Set.of(table.right()));
        PriorityQueue<Draft> drafts = new PriorityQueue<>(Comparator.comparingDouble(Draft::error));
        drafts.add(new Draft(table.right(), error(table.right(), Double.MAX_VALUE)));
        while (!drafts.isEmpty() && limit.left() > reserve) {
            Draft closest = drafts.remove();
            if (closest.error() > 0) {
                grow(closest, seen, drafts);
                continue;
            }
            StackingStudentProgram fitted = program.fitted(table, closest.entries());
            Optional<Answer> missed =
                    all.stream().filter(answer -> error(fitted, answer) > 0).findFirst();
            if (missed.isEmpty()) {
                return closest.entries().equals(table.right()) ? Optional.empty() : Optional.of(fitted);
            }
            // The sample lacked what this answer shows, so the other drafts' errors no longer hold.
            sample.add(0, missed.get());
            seen.clear();
            drafts.clear();
            drafts.add(new Draft(closest.entries(), error(fitted, missed.get())));
        }
        return Optional.empty();
    }

    /** Spread evenly over the heights. */
    private void drawSample(List<Answer> all) {
        List<Answer> telling = all.stream()
                .filter(answer -> answer.tower().steps() >= LOWEST_THAT_TELLS
                        && answer.tower().steps() <= TALLEST_IN_A_SAMPLE)
                .toList();
        int stride = 1 + telling.stream().mapToInt(each -> each.tower().steps()).sum() / DICE_OF_A_SAMPLE;
        for (int i = 0; i < telling.size(); i += stride) {
            sample.add(telling.get(i));
        }
    }

    /** One that is a little further off is kept too, as the way out of a dead end. */
    private void grow(Draft from, Set<String> seen, PriorityQueue<Draft> drafts) {
        double bound = TOLERANCE * from.error();
        for (int entry = 0; entry < from.entries().length(); entry++) {
            for (String other : table.neighbours(from.entries(), entry)) {
                double error = limit.left() > 0 && seen.add(other) ? error(other, bound) : bound;
                // A change that makes no difference would only lead in circles.
                if (error < bound && error != from.error()) {
                    drafts.add(new Draft(other, error));
                }
            }
        }
    }

    /** Counts no further than it takes to reach the bound. */
    private double error(String entries, double bound) {
        StackingStudentProgram tried = program.fitted(table, entries);
        double error = 0;
        for (int i = 0; i < sample.size() && error < bound; i++) {
            error += error(tried, sample.get(i));
        }
        return error;
    }

    /** By its root, so that an exact answer counts for more than a tall tower's that is a little nearer. */
    private double error(StackingStudentProgram tried, Answer answer) {
        StackingInput tower = answer.tower();
        limit.spend(StackingMatcher.cost(tower));
        return Math.sqrt(Math.abs(tried.answer(tower, tried.totals(tower)) - answer.printed()));
    }

    static boolean isOneNumber(Printout printout) {
        return printout.lines() == 1 && printout.token(0).matches("0|[1-9][0-9]{0,8}");
    }
}
