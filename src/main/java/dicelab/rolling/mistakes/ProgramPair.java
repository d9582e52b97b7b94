package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Words;
import dicelab.rolling.steps.RollingInput;
import dicelab.text.Message;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A right program and a mistaken one, after the same commands. Values are compared and labels are not: a die that lies
 * the wrong way has done no harm while its faces hold what they should.
 */
final class ProgramPair {
    private static final Side[] SIDES = Side.values();

    final RollingInput route;
    final ProgramState right;
    final ProgramState wrong;
    private final RollingStudentProgram program;
    private final BitSet differingCells;
    private int cellsThatDiffer;
    private int step;

    /** The cell that the mistaken die was on before this step. */
    private Cell left;

    ProgramPair(RollingStudentProgram program, RollingInput route) {
        this.route = route;
        this.program = program;
        right = RollingStudentProgram.RIGHT.start(route);
        wrong = program.start(route);
        differingCells = new BitSet();
        // Whenever its last bit is cleared, a BitSet searches downward for another. This one stays.
        differingCells.set(route.board().size());
        left = place(wrong);
    }

    /** A copy, which has forgotten what was last printed. */
    ProgramPair(ProgramPair other) {
        route = other.route;
        program = other.program;
        right = new ProgramState(other.right);
        wrong = new ProgramState(other.wrong);
        differingCells = (BitSet) other.differingCells.clone();
        cellsThatDiffer = other.cellsThatDiffer;
        step = other.step;
        left = other.left;
    }

    static Cell place(ProgramState state) {
        return new Cell(state.row(), state.column());
    }

    int step() {
        return step;
    }

    void advance() {
        step++;
        left = place(wrong);
        RollingStudentProgram.RIGHT.obey(right, route.command(step));
        program.obey(wrong, route.command(step));
        compareCells();
    }

    /** A command can change only these few cells, so no other needs comparing. */
    void compareCells() {
        compare(right.row(), right.column());
        compare(wrong.row(), wrong.column());
        compare(left.row(), left.column());
        if (program.transposes) {
            compare(wrong.column(), wrong.row());
            compare(left.column(), left.row());
        }
    }

    boolean apart() {
        return wrong.row() != right.row() || wrong.column() != right.column();
    }

    boolean differs(Side side) {
        return program.turn.keeps(side) && wrong.value(side) != right.value(side);
    }

    boolean differs(Cell cell) {
        return wrong.cell(cell.row(), cell.column()) != right.cell(cell.row(), cell.column());
    }

    /** The plainest way in which the states differ, as a clause. Null if they do not. */
    @Nullable
    Message difference() {
        if (apart()) {
            return message("place", wrong.row(), wrong.column(), right.row(), right.column());
        }
        if (wrong.hasStopped()) {
            return message("stops");
        }
        for (Side side : SIDES) {
            if (differs(side)) {
                return holds(side);
            }
        }
        if (cellsThatDiffer > 0) {
            return holds(differs(place(right)) ? place(right) : cellAt(differingCells.nextSetBit(0)));
        }
        return wrong.printed() == right.printed() ? null : message("print", printed(wrong), printed(right));
    }

    Message holds(Side side) {
        return message("face", Words.side(side), wrong.value(side), right.value(side));
    }

    Message holds(Cell cell) {
        int row = cell.row();
        int column = cell.column();
        return message("cell", row, column, wrong.cell(row, column), right.cell(row, column));
    }

    Cell cellAt(int index) {
        return new Cell(index / route.board().columns(), index % route.board().columns());
    }

    long bytes() {
        return right.bytes() + wrong.bytes() + differingCells.size() / Byte.SIZE;
    }

    static Object printed(ProgramState state) {
        return state.printed() == ProgramState.SILENT ? message("nothing") : state.printed();
    }

    static Message message(String key, Object... arguments) {
        return Message.of("rolling.slip." + key, arguments);
    }

    /** A negative index may count from the end. */
    private void compare(int anyRow, int anyColumn) {
        Board board = route.board();
        int row = Math.floorMod(anyRow, board.rows());
        int column = Math.floorMod(anyColumn, board.columns());
        boolean differs = wrong.cell(row, column) != right.cell(row, column);
        if (differs != differingCells.get(board.index(row, column))) {
            differingCells.flip(board.index(row, column));
            cellsThatDiffer += differs ? 1 : -1;
        }
    }
}
