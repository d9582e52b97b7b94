package dicelab.rolling.mistakes;

import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import dicelab.rolling.steps.RollingInput;
import java.util.List;

/** A model part of the way through some printouts, with all that it has printed so far in agreement with them. */
final class OutputMatch {
    private final List<Printout> printouts;
    private final WorkLimit limit;
    private ProgramState state;
    private int printout;
    private int step;
    private int line;
    private int commands;

    /** At the start of the first printout. */
    OutputMatch(RollingStudentProgram program, List<Printout> printouts, WorkLimit limit) {
        this.printouts = printouts;
        this.limit = limit;
        state = start(program);
    }

    OutputMatch(OutputMatch other) {
        printouts = other.printouts;
        limit = other.limit;
        state = new ProgramState(other.state);
        printout = other.printout;
        step = other.step;
        line = other.line;
        commands = other.commands;
        limit.spend(ProgramState.cost(route()));
    }

    /**
     * Goes on until it has run this many commands in all, or to the end. Returns false if it stops sooner: at a line
     * that differs, or at a value that is {@link #undecided}.
     */
    boolean run(RollingStudentProgram program, int until) {
        while (runRoute(program, until)) {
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
            state = start(program);
        }
        return false;
    }

    /** How many commands it has finished, over all the printouts. */
    int commands() {
        return commands;
    }

    /** The state in the printout that it has reached. */
    ProgramState state() {
        return state;
    }

    int undecided() {
        return state.undecided();
    }

    private boolean runRoute(RollingStudentProgram program, int until) {
        Printout seen = printouts.get(printout);
        RollingInput route = route();
        int before = commands;
        boolean agrees = true;
        while (agrees && step < route.steps() && commands < until) {
            int printed = program.obey(state, route.command(++step));
            agrees = state.undecided() == 0 && (printed == ProgramState.SILENT || seen.has(line++, printed));
            commands++;
        }
        limit.spend(commands - before);
        return agrees;
    }

    private ProgramState start(RollingStudentProgram program) {
        limit.spend(ProgramState.cost(route()));
        return program.start(route());
    }

    private RollingInput route() {
        return (RollingInput) printouts.get(printout).input();
    }
}
