package dicelab.scoring;

import dicelab.board.MovementFigure;
import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.TokenModel;
import dicelab.puzzle.WorkLimit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A student's program, as a choice at each place where people go wrong. Every choice starts right. */
final class ScoringProgram extends StudentProgram<ScoringProgram> implements TokenModel {
    static final ScoringProgram RIGHT = new ScoringProgram();

    /** What it does when the cell ahead is off the board. */
    enum Bounce {
        REVERSES,
        FACES_BY_OLD_HEADING,
        FORGETS,
        SKIPS_MOVE,
        STAYS_AND_SCORES
    }

    /** When the die turns about the vertical axis with its heading. */
    enum Spin {
        NEVER,
        ON_TURNS,
        ON_BOUNCES_TOO
    }

    Direction firstHeading = Direction.EAST;

    /** Takes the statement's die to the one that it starts with. */
    Movement setUp = Movement.STILL;

    Function<Direction, Movement> rolls = Movement::right;

    /** In place of the rolls, in a program that remembers only its bottom face. */
    @Nullable
    BottomTable table;

    Spin spin = Spin.NEVER;
    Bounce bounce = Bounce.REVERSES;
    Reach reach = Reach.BY_EDGES;
    IntUnaryOperator count = size -> size;

    /** The size that it finds for a region that it has been in, if it never clears its marks. */
    OptionalInt sizeOnReturn = OptionalInt.empty();

    IntBinaryOperator points = (cell, size) -> cell * size;
    boolean scoresStart;
    Side compared = Side.BOTTOM;

    /** Quarter turns clockwise, from the face less the cell. */
    IntUnaryOperator turn = Integer::signum;

    boolean rowsForFour;

    @Override
    public List<String> tokens(Input input) {
        ProgramRun run = new ProgramRun(this, (ScoringInput) input);
        ProgramRun.State state = run.start();
        while (state.step() < input.steps()) {
            state = run.after(state);
        }
        return List.of(Long.toString(state.total()));
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        return table == null || table.isComplete()
                ? TokenModel.super.fit(printouts, limit)
                : BottomTable.search(this, table, printouts, limit);
    }

    /** Most programs take their regions from the input, which has found them once for all. */
    @Override
    public long work(Input input) {
        boolean ownRegions = reach != Reach.BY_EDGES || sizeOnReturn.isPresent();
        return input.steps() + (ownRegions ? ((ScoringInput) input).board().size() : 0L);
    }

    @Override
    public double fittedBits() {
        return table == null ? 0 : table.fittedBits();
    }

    @Override
    public Model withOpenFormOf(Model fitted) {
        return table == null ? this : with(copy -> copy.table = ((ScoringProgram) fitted).table);
    }

    /** A mirrored die has two wrong rolls, and needs no picture of them. */
    @Override
    public Optional<Exhibit> openForm() {
        List<MovementFigure> wrong = MovementFigure.wrongAmong(rolls);
        return wrong.size() == 1
                ? Optional.of(new Exhibit(wrong.get(0).sentence(), wrong.get(0)::draw))
                : Optional.empty();
    }

    @Override
    public Slip slip(Input input) {
        return new ScoringSideBySide(this, (ScoringInput) input).slip();
    }

    @Override
    public SideBySide beside(Model faultless, Solution solution) {
        return new ScoringSideBySide(this, (ScoringInput) solution.input());
    }
}
