package dicelab.rolling;

import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.List;

/** A model part of the way through some printouts, with all that it has printed so far in agreement with them. */
final class Replay {
    private final List<Printout> printouts;
    private final WorkLimit limit;
    private Machine machine;
    private int printout;
    private int step;
    private int line;
    private int commands;

    /** At the start of the first printout. */
    Replay(Habits habits, List<Printout> printouts, WorkLimit limit) {
        this.printouts = printouts;
        this.limit = limit;
        machine = start(habits);
    }

    Replay(Replay other) {
        printouts = other.printouts;
        limit = other.limit;
        machine = new Machine(other.machine);
        printout = other.printout;
        step = other.step;
        line = other.line;
        commands = other.commands;
        limit.spend(Machine.cost(route()));
    }

    /**
     * Goes on until it has run this many commands in all, or to the end. Returns false if it stops sooner: at a line
     * that differs, or at a value that is {@link #undecided}.
     */
    boolean run(Habits habits, int until) {
        while (runRoute(habits, until)) {
            if (step < route().steps()) {
                return true;
            }
            if (line < printouts.get(printout).lines()) {
                return false;
            }
            if (printout + 1 == printouts.size()) {
                return true;
            }
            printout++;
            step = 0;
            line = 0;
            machine = start(habits);
        }
        return false;
    }

    /** How many commands it has finished, over all the printouts. */
    int commands() {
        return commands;
    }

    int undecided() {
        return machine.undecided();
    }

    private boolean runRoute(Habits habits, int until) {
        Printout seen = printouts.get(printout);
        Route route = route();
        int before = commands;
        boolean agrees = true;
        while (agrees && step < route.steps() && commands < until) {
            int printed = habits.obey(machine, route.command(++step));
            agrees = machine.undecided() == 0 && (printed == Machine.SILENT || seen.has(line++, printed));
            commands++;
        }
        limit.spend(commands - before);
        return agrees;
    }

    private Machine start(Habits habits) {
        limit.spend(Machine.cost(route()));
        return habits.start(route());
    }

    private Route route() {
        return (Route) printouts.get(printout).input();
    }
}
