package dicelab.stacking.mistakes;

import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Slip;
import dicelab.stacking.mistakes.StackingStudentProgram.Placing;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Message;

/** A right program and a mistaken one, followed from the start that decides the answer until they differ. */
final class StackingSlip {
    private static final Face[] FACES = Face.values();

    private final StackingStudentProgram faultless = StackingStudentProgram.RIGHT;
    private final StackingStudentProgram program;
    private final StackingInput tower;
    private final int[] rightTotals;
    private final int[] wrongTotals;
    private final Face start;

    StackingSlip(StackingStudentProgram program, StackingInput tower) {
        this.program = program;
        this.tower = tower;
        rightTotals = faultless.totals(tower);
        wrongTotals = program.totals(tower);
        int kept = 0;
        for (Face face : FACES) {
            int total = program.tries(tower, face) ? kept + wrongTotals[face.ordinal()] : ClimbPanels.UNTRIED;
            wrongTotals[face.ordinal()] = total;
            kept = program.keepsTotal() ? Math.max(kept, total) : 0;
        }
        // An answer that is too high comes from the model's best start; one that is too low spoils the true best.
        Face rightBest = best(rightTotals);
        Face wrongBest = best(wrongTotals);
        start = wrongTotals[wrongBest.ordinal()] > rightTotals[rightBest.ordinal()] ? wrongBest : rightBest;
    }

    Slip find() {
        int total = rightTotals[start.ordinal()];
        if (!program.tries(tower, start)) {
            return ofTotals(message(program.starts.givesUp() ? "given-up" : "untried", start.name(), total));
        }
        Climb faultlessClimb = faultless.climb(tower, start);
        Climb climb = program.climb(tower, start);
        for (int step = 1; step <= tower.steps(); step++) {
            Placing right = faultlessClimb.next();
            Placing wrong = climb.next();
            if (!right.equals(wrong)) {
                return slip(step, right, wrong);
            }
        }
        int kept = wrongTotals[start.ordinal()] - total;
        int answer = program.output(tower)[0];
        if (kept == 0 && answer < total && program.best == StackingStudentProgram.Best.SMALLEST) {
            return ofTotals(message("smallest", start.name(), total, answer));
        }
        return ofTotals(message(kept == 0 ? "none" : "kept", start.name(), kept));
    }

    private Slip ofTotals(Message sentence) {
        return new Slip(0, start.name(), new Exhibit(sentence, panels()::totals));
    }

    private Slip slip(int step, Placing right, Placing wrong) {
        Message sentence = message("at", start.name(), step, ClimbPanels.difference(right, wrong));
        return new Slip(
                step, start.name(), new Exhibit(sentence, language -> panels().dice(step, right, wrong, language)));
    }

    private ClimbPanels panels() {
        return new ClimbPanels(tower, start, rightTotals, wrongTotals, "stacking.slip.", false);
    }

    private static Face best(int[] totals) {
        Face best = Face.A;
        for (Face face : FACES) {
            best = totals[face.ordinal()] > totals[best.ordinal()] ? face : best;
        }
        return best;
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("stacking.slip." + key, arguments);
    }
}
