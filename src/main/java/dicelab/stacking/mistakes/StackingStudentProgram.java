package dicelab.stacking.mistakes;

import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.WorkLimit;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a student's program does each part of stacking: one field for each place at which people go wrong. */
final class StackingStudentProgram extends StudentProgram<StackingStudentProgram> {

    static final StackingStudentProgram RIGHT = new StackingStudentProgram();

    /** What a program takes to be the bottom and the top of one die, and what it adds for it. */
    record Placing(int bottom, int top, int side) {}

    /** What it makes of the starts' totals. */
    enum Best {
        LARGEST,
        SMALLEST,

        /** Each start's total begins where the last one's ended. */
        SUM
    }

    StartRule starts = StartRule.EVERY;
    Best best = Best.LARGEST;
    String opposites = Method.RIGHT_OPPOSITES;
    SideRule sides = HiddenFaces.BOTH;
    Method.@Nullable DieCode first;

    @Nullable
    SideRule lastSide;

    Method.Finder finder = Method.Finder.RIGHT;
    Method.@Nullable Miss miss;
    Method.Carry carry = Method.Carry.RIGHT;
    Method.Sum sum = Method.Sum.RIGHT;
    boolean assumesMatch;

    /** A table whose entries {@link #fit} is to find. */
    @Nullable
    Table open;

    /** The entries that were found. */
    private String entries = "";

    private double fittedBits;

    @Override
    public int[] output(Input input) {
        StackingInput tower = (StackingInput) input;
        return new int[] {answer(tower, totals(tower))};
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        return limit.allowsMore()
                ? Optional.ofNullable(
                        new StackingMatcher(printouts).match(this, limit).fitted())
                : Optional.empty();
    }

    /** The one line comes from all the dice together. */
    @Override
    public OptionalInt stepOf(Input input, int line) {
        return OptionalInt.empty();
    }

    @Override
    public SideBySide beside(Model faultless, Solution solution) {
        return new StackingSideBySide(this, (StackingInput) solution.input());
    }

    @Override
    public Slip slip(Input input) {
        return new StackingSlip(this, (StackingInput) input).find();
    }

    @Override
    public double fittedBits() {
        return fittedBits;
    }

    @Override
    public Model withOpenFormOf(Model fitted) {
        return open == null ? this : fitted(open, ((StackingStudentProgram) fitted).entries);
    }

    /** This program, with a table that was chosen to suit an output. */
    StackingStudentProgram fitted(Table table, String found) {
        return with(copy -> {
            table.writeInto(copy, found);
            copy.open = null;
            copy.entries = found;
            copy.fittedBits = table.bits(found);
        });
    }

    Method method() {
        return new Method(
                new Method.DieCode(opposites, sides), first, lastSide, finder, miss, carry, sum, assumesMatch);
    }

    boolean tries(StackingInput tower, Face start) {
        return starts.counts(tower, start);
    }

    boolean keepsTotal() {
        return best == Best.SUM;
    }

    /** The program before the first die of this start. */
    Climb climb(StackingInput tower, Face start) {
        return new Climb(method(), tower, start);
    }

    /** What each start from A to F adds up to, whether it is tried or not. */
    int[] totals(StackingInput tower) {
        Method method = method();
        int[] totals = new int[Die.FACES];
        int[] known = tower.steps() < Die.KINDS || method.alwaysLooksBack() ? null : Climb.noPlacingsKnown();
        for (int start = 0; start < Die.FACES; start++) {
            Climb climb = new Climb(method, tower, Climb.faceAt(start));
            totals[start] = known == null ? climb.finish() : climb.finish(known);
        }
        return totals;
    }

    int answer(StackingInput tower, int[] totals) {
        int answer = best == Best.SMALLEST ? Integer.MAX_VALUE : 0;
        for (int start = 0; start < Die.FACES; start++) {
            if (tries(tower, Climb.faceAt(start))) {
                int total = totals[start];
                answer = switch (best) {
                    case LARGEST -> Math.max(answer, total);
                    case SMALLEST -> Math.min(answer, total);
                    case SUM -> answer + total;
                };
            }
        }
        return answer;
    }
}
