package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.rolling.steps.RollingInput;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * How a modelled program does each part of its job. Every field starts right. A mistake changes the fields it is about
 * in a fresh copy, which is why mistakes compose; nothing changes them after that.
 */
final class RollingStudentProgram {
    static final BiConsumer<ProgramState, Direction> ROLL = (state, direction) -> state.move(Movement.right(direction));
    static final Consumer<ProgramState> TAKE = state -> state.setValue(Side.BOTTOM, state.cell());
    static final Consumer<ProgramState> TAKE_AND_CLEAR = TAKE.andThen(state -> state.setCell(0));

    /** What a command does, in the usual order. */
    enum Part {
        MOVE,
        TURN,
        TRADE,
        PRINT
    }

    Consumer<ProgramState> setUp = state -> {};
    Part[] order = Part.values();
    Set<Part> evenWhenBlocked = EnumSet.noneOf(Part.class);
    /** Whether a blocked command that both turns and trades does so in the other order than a roll. */
    boolean swapsWhenBlocked;

    BiConsumer<ProgramState, Direction> turn = ROLL;
    Consumer<ProgramState> onZero = state -> state.setCell(state.value(Side.BOTTOM));
    Consumer<ProgramState> onNumber = TAKE_AND_CLEAR;
    Side printed = Side.TOP;

    RollingStudentProgram with(Consumer<RollingStudentProgram> change) {
        RollingStudentProgram copy = new RollingStudentProgram();
        copy.setUp = setUp;
        copy.order = order;
        copy.evenWhenBlocked.addAll(evenWhenBlocked);
        copy.swapsWhenBlocked = swapsWhenBlocked;
        copy.turn = turn;
        copy.onZero = onZero;
        copy.onNumber = onNumber;
        copy.printed = printed;
        change.accept(copy);
        return copy;
    }

    /** These habits, with another way to turn the die in one direction. */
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
        boolean open = state.contains(row, column);
        for (Part usual : order) {
            Part part = open || !swapsWhenBlocked ? usual : swapped(usual);
            if (open || evenWhenBlocked.contains(part)) {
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
