package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Slip;
import dicelab.puzzle.WorkLimit;
import dicelab.rolling.steps.RollingInput;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A program that rolls by these habits.
 *
 * @param open whether one direction also moves the faces wrongly, in a way that {@link #fit} is to find
 * @param openForm that way, once it is known
 */
record RollingModel(RollingStudentProgram program, boolean open, Optional<Exhibit> openForm) implements Model {
    static final RollingModel FAULTLESS = new RollingModel(new RollingStudentProgram());

    RollingModel(RollingStudentProgram program) {
        this(program, false, Optional.empty());
    }

    /** A program with these habits in which one direction moves the faces like this. */
    static RollingModel moving(RollingStudentProgram program, Direction direction, Movement movement) {
        return new RollingModel(
                program.turning(direction, state -> state.move(movement)),
                false,
                Optional.of(new MovementFigure(direction, movement).exhibit()));
    }

    @Override
    public int[] output(Input input) {
        RollingInput route = (RollingInput) input;
        ProgramState state = program.start(route);
        int[] numbers = new int[route.steps()];
        int lines = 0;
        for (int step = 1; step <= route.steps(); step++) {
            if (program.obey(state, route.command(step)) != ProgramState.SILENT) {
                numbers[lines++] = state.printed();
            }
        }
        return Arrays.copyOf(numbers, lines);
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        if (open) {
            return new MovementSearch(program, printouts, limit).nearest();
        }
        OutputMatch match = new OutputMatch(program, printouts, limit);
        return limit.allowsMore() && match.run(program, Integer.MAX_VALUE) ? Optional.of(this) : Optional.empty();
    }

    @Override
    public OptionalInt stepOf(Input input, int line) {
        RollingInput route = (RollingInput) input;
        ProgramState state = program.start(route);
        int lines = 0;
        for (int step = 1; step <= route.steps(); step++) {
            if (program.obey(state, route.command(step)) != ProgramState.SILENT && lines++ == line) {
                return OptionalInt.of(step);
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public Slip slip(Input input) {
        return RollingSlip.find(program, (RollingInput) input);
    }
}
