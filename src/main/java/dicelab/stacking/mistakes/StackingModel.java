package dicelab.stacking.mistakes;

import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Slip;
import dicelab.puzzle.WorkLimit;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A program that stacks by these habits. */
record StackingModel(StackingStudentProgram program) implements Model {
    static final StackingModel FAULTLESS = new StackingModel(new StackingStudentProgram());

    @Override
    public int[] output(Input input) {
        int best = 0;
        for (Face start : program.starts) {
            best = Math.max(best, program.total((StackingInput) input, start));
        }
        return new int[] {best};
    }

    @Override
    public Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        for (Printout printout : printouts) {
            if (printout.lines() != 1 || !limit.allowsMore()) {
                return Optional.empty();
            }
            limit.spend((long) printout.input().steps() * program.starts.size());
            if (!printout.has(0, output(printout.input())[0])) {
                return Optional.empty();
            }
        }
        return Optional.of(this);
    }

    /** The one line comes from all the dice together. */
    @Override
    public OptionalInt stepOf(Input input, int line) {
        return OptionalInt.empty();
    }

    @Override
    public Slip slip(Input input) {
        return new StackingSlip(program, (StackingInput) input).find();
    }
}
