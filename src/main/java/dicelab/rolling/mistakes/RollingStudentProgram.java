package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.WorkLimit;
import dicelab.rolling.steps.RollingInput;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a student's program does each part of rolling: one field for each place at which people go wrong. */
final class RollingStudentProgram extends StudentProgram<RollingStudentProgram> {

    static final RollingStudentProgram RIGHT = new RollingStudentProgram();

    /** What a command does, in the usual order. */
    enum Part {
        MOVE,
        TURN,
        TRADE,
        PRINT
    }

    /** When a roll prints nothing. */
    enum Silence {
        NEVER,
        ZERO_ON_TOP,
        ONTO_ZERO,
        ONTO_NUMBER
    }

    Walk walk = new Walk(Walk.Start.RIGHT, List.of(Direction.values()), Edges.RIGHT, Walk.Blocked.STAYS, false);
    /** Whether it turns the faces the way that it moves, where that is not the way of the command. */
    boolean turnsAsItMoves;

    Consumer<ProgramState> setUp = state -> {};
    Part[] order = Part.values();
    boolean turnsWhenBlocked;
    boolean tradesWhenBlocked;
    /** Whether a blocked command that both turns and trades does so in the other order than a roll. */
    boolean swapsWhenBlocked;

    Turn turn = Rolls.RIGHT;
    /** A mistake in the turn whose form {@link #fit} is to find. */
    @Nullable
    OpenTurn open;

    Trade onZero = Trade.ON_ZERO;
    Trade onNumber = Trade.ON_NUMBER;
    /** Whether a 0 from the input fails its test for 0, as text does. */
    boolean readsText;
    /** Whether it reads and writes the board at [column][row]. */
    boolean transposes;

    Side traded = Side.BOTTOM;
    Side printed = Side.TOP;
    boolean printsZero;
    Silence silence = Silence.NEVER;
    private double fittedBits;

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
        if (silence != Silence.NEVER && open == null) {
            boolean fits = limit.allowsMore() && new OutputMatch(this, printouts, limit).run(this, Integer.MAX_VALUE);
            return fits ? Optional.of(this) : Optional.empty();
        }
        return limit.allowsMore()
                ? Optional.ofNullable(
                        new RollingMatcher(printouts).match(this, limit).fitted())
                : Optional.empty();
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
    public SideBySide beside(Model faultless, Solution solution) {
        return new RollingSideBySide(this, (RollingInput) solution.input());
    }

    @Override
    public Slip slip(Input input) {
        return RollingSlip.find(this, (RollingInput) input);
    }

    @Override
    public Optional<Exhibit> openForm() {
        return turn.exhibit();
    }

    @Override
    public double fittedBits() {
        return fittedBits;
    }

    @Override
    public Model withOpenFormOf(Model fitted) {
        return open == null ? this : fitted(((RollingStudentProgram) fitted).turn, fitted.fittedBits());
    }

    @Override
    public boolean crashesOn(Input input) {
        return walk.lines((RollingInput) input) == Walk.CRASH;
    }

    RollingStudentProgram turning(Turn way) {
        return fitted(way, 0);
    }

    /** This program, with a turn that took so many bits to choose. */
    RollingStudentProgram fitted(Turn way, double bits) {
        return with(copy -> {
            copy.turn = way;
            copy.open = null;
            copy.fittedBits = bits;
        });
    }

    ProgramState start(RollingInput route) {
        ProgramState state = new ProgramState(route, walk);
        setUp.accept(state);
        return state;
    }

    /** Runs one command, and returns what it prints or {@link ProgramState#SILENT}. */
    int obey(ProgramState state, Direction command) {
        state.beginCommand();
        if (state.hasStopped()) {
            return ProgramState.SILENT;
        }
        Direction heading = walk.heading(command);
        int row = state.row() + heading.rowStep();
        int column = state.column() + heading.columnStep();
        boolean allowed = walk.edges().allow(state.board(), row, column);
        if (allowed && walk.edges().crashAt(state.board(), row, column)) {
            state.place(row, column);
            state.stop();
            return ProgramState.SILENT;
        }
        boolean silent = silence != Silence.NEVER && silence == onto(state.cell(row, column));
        for (Part usual : order) {
            Part part = allowed || !swapsWhenBlocked ? usual : swapped(usual);
            if (allowed || doesWhenBlocked(part)) {
                switch (part) {
                    case MOVE -> state.place(row, column);
                    case TURN -> turn.apply(state, turnsAsItMoves ? heading : command);
                    case TRADE -> trade(state);
                    case PRINT -> print(state, silent);
                }
            }
        }
        if (!allowed) {
            state.noteBlocked();
            if (walk.blocked() == Walk.Blocked.STOPS) {
                state.stop();
            }
        }
        return state.printed();
    }

    /** Makes the trade that a program puts off until it leaves the cell, if it does so. Returns the way to undo that. */
    Runnable catchUp(ProgramState state) {
        if (order[0] != Part.TRADE || readsText) {
            return () -> {};
        }
        int row = transposes ? state.column() : state.row();
        int column = transposes ? state.row() : state.column();
        int cell = state.cell(row, column);
        int face = state.value(traded);
        trade(state);
        return () -> {
            state.setCell(row, column, cell);
            state.setValue(traded, face);
        };
    }

    private static Silence onto(int cell) {
        return cell == 0 ? Silence.ONTO_ZERO : Silence.ONTO_NUMBER;
    }

    private void print(ProgramState state, boolean silent) {
        int value = printsZero ? 0 : state.value(printed);
        if (!silent && (value != 0 || silence != Silence.ZERO_ON_TOP)) {
            state.print(value);
        }
    }

    private boolean doesWhenBlocked(Part part) {
        return switch (part) {
            case MOVE -> walk.blocked() == Walk.Blocked.MOVES;
            case TURN -> turnsWhenBlocked;
            case TRADE -> tradesWhenBlocked;
            case PRINT -> walk.printsWhenBlocked();
        };
    }

    private static Part swapped(Part part) {
        return switch (part) {
            case TURN -> Part.TRADE;
            case TRADE -> Part.TURN;
            default -> part;
        };
    }

    /** A die that is off what the program takes for the board has no cell to trade with. */
    private void trade(ProgramState state) {
        Board board = state.board();
        if (board.contains(state.row(), state.column()) || walk.edges().allow(board, state.row(), state.column())) {
            int row = transposes ? state.column() : state.row();
            int column = transposes ? state.row() : state.column();
            int cell = state.read(row, column);
            int face = state.value(traded);
            boolean isText = readsText && state.visitsFirst(row, column);
            Trade trade = cell == 0 && !isText ? onZero : onNumber;
            state.setValue(traded, trade.face().of(face, cell));
            state.setCell(row, column, trade.cell().of(face, cell));
        }
    }
}
