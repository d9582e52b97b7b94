package dicelab.rolling;

import dicelab.die.Direction;
import dicelab.die.Side;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * How a modelled program does each part of its job. Every field starts right. A mistake changes the fields it is about
 * in a fresh copy, which is why mistakes compose; nothing changes them after that.
 */
final class Habits {
    static final BiConsumer<Machine, Direction> ROLL = (machine, direction) -> machine.move(Movement.right(direction));
    static final Consumer<Machine> TAKE = machine -> machine.setValue(Side.BOTTOM, machine.cell());
    static final Consumer<Machine> TAKE_AND_CLEAR = TAKE.andThen(machine -> machine.setCell(0));

    /** What a command does, in the usual order. */
    enum Part {
        MOVE,
        TURN,
        TRADE,
        PRINT
    }

    Consumer<Machine> setUp = machine -> {};
    Part[] order = Part.values();
    Set<Part> evenWhenBlocked = EnumSet.noneOf(Part.class);
    /** Whether a blocked command that both turns and trades does so in the other order than a roll. */
    boolean swapsWhenBlocked;

    BiConsumer<Machine, Direction> turn = ROLL;
    Consumer<Machine> onZero = machine -> machine.setCell(machine.value(Side.BOTTOM));
    Consumer<Machine> onNumber = TAKE_AND_CLEAR;
    Side printed = Side.TOP;

    Habits with(Consumer<Habits> change) {
        Habits copy = new Habits();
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
    Habits turning(Direction direction, Consumer<Machine> way) {
        return with(copy -> copy.turn = (machine, command) -> {
            if (command == direction) {
                way.accept(machine);
            } else {
                turn.accept(machine, command);
            }
        });
    }

    void alsoAtStart(Consumer<Machine> action) {
        setUp = setUp.andThen(action);
    }

    Machine start(Route route) {
        Machine machine = new Machine(route);
        setUp.accept(machine);
        return machine;
    }

    /** Runs one command, and returns what it prints or {@link Machine#SILENT}. */
    int obey(Machine machine, Direction command) {
        machine.beginCommand();
        int row = machine.row() + command.rowStep();
        int column = machine.column() + command.columnStep();
        boolean open = machine.contains(row, column);
        for (Part usual : order) {
            Part part = open || !swapsWhenBlocked ? usual : swapped(usual);
            if (open || evenWhenBlocked.contains(part)) {
                switch (part) {
                    case MOVE -> machine.place(row, column);
                    case TURN -> turn.accept(machine, command);
                    case TRADE -> trade(machine);
                    case PRINT -> machine.print(printed);
                }
            }
        }
        return machine.printed();
    }

    /** Makes the trade that a program puts off until it leaves the cell, if it does so. Returns the way to undo that. */
    Runnable catchUp(Machine machine) {
        if (order[0] != Part.TRADE || !machine.isOnBoard()) {
            return () -> {};
        }
        int cell = machine.cell();
        int bottom = machine.value(Side.BOTTOM);
        trade(machine);
        return () -> {
            machine.setCell(cell);
            machine.setValue(Side.BOTTOM, bottom);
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
    private void trade(Machine machine) {
        if (machine.isOnBoard()) {
            (machine.cell() == 0 ? onZero : onNumber).accept(machine);
        }
    }
}
