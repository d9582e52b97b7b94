package dicelab.rolling;

import dicelab.die.Direction;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Slip;
import dicelab.puzzle.WorkLimit;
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
record RollingModel(Habits habits, boolean open, Optional<Exhibit> openForm) implements Model {
    static final RollingModel FAULTLESS = new RollingModel(new Habits());

    RollingModel(Habits habits) {
        this(habits, false, Optional.empty());
    }

    /** A program with these habits in which one direction moves the faces like this. */
    static RollingModel moving(Habits habits, Direction direction, Movement movement) {
        return new RollingModel(
                habits.turning(direction, machine -> machine.move(movement)),
                false,
                Optional.of(new MovementFigure(direction, movement).exhibit()));
    }

    @Override
    public int[] output(Input input) {
        Route route = (Route) input;
        Machine machine = habits.start(route);
        int[] numbers = new int[route.steps()];
        int lines = 0;
        for (int step = 1; step <= route.steps(); step++) {
            if (habits.obey(machine, route.command(step)) != Machine.SILENT) {
                numbers[lines++] = machine.printed();
            }
        }
        return Arrays.copyOf(numbers, lines);
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        if (open) {
            return new MovementSearch(habits, printouts, limit).nearest();
        }
        Replay replay = new Replay(habits, printouts, limit);
        return limit.allowsMore() && replay.run(habits, Integer.MAX_VALUE) ? Optional.of(this) : Optional.empty();
    }

    @Override
    public OptionalInt stepOf(Input input, int line) {
        Route route = (Route) input;
        Machine machine = habits.start(route);
        int lines = 0;
        for (int step = 1; step <= route.steps(); step++) {
            if (habits.obey(machine, route.command(step)) != Machine.SILENT && lines++ == line) {
                return OptionalInt.of(step);
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public Slip slip(Input input) {
        return RollingSlip.find(habits, (Route) input);
    }
}
