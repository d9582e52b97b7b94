package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Slip;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.WorkLimit;
import dicelab.rolling.steps.RollingInput;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a student's program does each part of rolling. */
final class RollingStudentProgram extends StudentProgram<RollingStudentProgram> {

    static final BiConsumer<ProgramState, Direction> ROLL = (state, direction) -> state.move(Movement.right(direction));
    static final Consumer<ProgramState> TAKE = state -> state.setValue(Side.BOTTOM, state.cell());
    static final Consumer<ProgramState> TAKE_AND_CLEAR = TAKE.andThen(state -> state.setCell(0));

    static final RollingStudentProgram RIGHT = new RollingStudentProgram();

    /** What a command does, in the usual order. */
    enum Part {
        MOVE,
        TURN,
        TRADE,
        PRINT
    }

    Consumer<ProgramState> setUp = state -> {};
    Part[] order = Part.values();
    private Set<Part> evenWhenBlocked = EnumSet.noneOf(Part.class);
    /** Whether a blocked command that both turns and trades does so in the other order than a roll. */
    boolean swapsWhenBlocked;

    BiConsumer<ProgramState, Direction> turn = ROLL;
    Consumer<ProgramState> onZero = state -> state.setCell(state.value(Side.BOTTOM));
    Consumer<ProgramState> onNumber = TAKE_AND_CLEAR;
    Side printed = Side.TOP;
    /** Whether one direction also moves the faces wrongly, in a way that {@link #fit} is to find. */
    boolean open;

    private @Nullable MovementFigure wrongMovement;

    @Override
    public int[] output(Input input) {
        RollingInput route = (RollingInput) input;
        ProgramState state = start(route);
        int[] numbers = new int[route.steps()];
        int lines = 0;
        for (int step = 1; step <= route.steps(); step++) {
            if (obey(state, route.command(step)) != ProgramState.SILENT) {
                numbers[lines++] = state.printed();
            }
        }
        return Arrays.copyOf(numbers, lines);
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        if (open) {
            return new MovementSearch(this, printouts, limit).nearest();
        }
        OutputMatch match = new OutputMatch(this, printouts, limit);
        return limit.allowsMore() && match.run(this, Integer.MAX_VALUE) ? Optional.of(this) : Optional.empty();
    }

    @Override
    public OptionalInt stepOf(Input input, int line) {
        RollingInput route = (RollingInput) input;
        ProgramState state = start(route);
        int lines = 0;
        for (int step = 1; step <= route.steps(); step++) {
            if (obey(state, route.command(step)) != ProgramState.SILENT && lines++ == line) {
                return OptionalInt.of(step);
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public Slip slip(Input input) {
        return RollingSlip.find(this, (RollingInput) input);
    }

    @Override
    public Optional<Exhibit> openForm() {
        return Optional.ofNullable(wrongMovement).map(MovementFigure::exhibit);
    }

    /** This program, but one direction moves the faces like this. */
    RollingStudentProgram moving(Direction direction, Movement movement) {
        return turning(direction, state -> state.move(movement)).with(copy -> {
            copy.open = false;
            copy.wrongMovement = new MovementFigure(direction, movement);
        });
    }

    /** This program, with another way to turn the die in one direction. */
    RollingStudentProgram turning(Direction direction, Consumer<ProgramState> way) {
        return with(copy -> copy.turn = (state, command) -> {
            if (command == direction) {
                way.accept(state);
            } else {
                turn.accept(state, command);
            }
        });
    }

    void alsoAtStart(Consumer<ProgramState> action) {
        setUp = setUp.andThen(action);
    }

    void alsoWhenBlocked(Part part) {
        evenWhenBlocked = EnumSet.copyOf(evenWhenBlocked);
        evenWhenBlocked.add(part);
    }

    ProgramState start(RollingInput route) {
        ProgramState state = new ProgramState(route);
        setUp.accept(state);
        return state;
    }

    /** Runs one command, and returns what it prints or {@link ProgramState#SILENT}. */
    int obey(ProgramState state, Direction command) {
        state.beginCommand();
        int row = state.row() + command.rowStep();
        int column = state.column() + command.columnStep();
        boolean allowed = state.contains(row, column);
        for (Part usual : order) {
            Part part = allowed || !swapsWhenBlocked ? usual : swapped(usual);
            if (allowed || evenWhenBlocked.contains(part)) {
                switch (part) {
                    case MOVE -> state.place(row, column);
                    case TURN -> turn.accept(state, command);
                    case TRADE -> trade(state);
                    case PRINT -> state.print(printed);
                }
            }
        }
        return state.printed();
    }

    /** Makes the trade that a program puts off until it leaves the cell, if it does so. Returns the way to undo that. */
    Runnable catchUp(ProgramState state) {
        if (order[0] != Part.TRADE || !state.isOnBoard()) {
            return () -> {};
        }
        int cell = state.cell();
        int bottom = state.value(Side.BOTTOM);
        trade(state);
        return () -> {
            state.setCell(cell);
            state.setValue(Side.BOTTOM, bottom);
        };
    }

    private static Part swapped(Part part) {
        return switch (part) {
            case TURN -> Part.TRADE;
            case TRADE -> Part.TURN;
            default -> part;
        };
    }

    /** A die that starts off the board has no cell to trade with. */
    private void trade(ProgramState state) {
        if (state.isOnBoard()) {
            (state.cell() == 0 ? onZero : onNumber).accept(state);
        }
    }
}
