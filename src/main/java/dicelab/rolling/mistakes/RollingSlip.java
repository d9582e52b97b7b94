package dicelab.rolling.mistakes;

import dicelab.drawing.Words;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Slip;
import dicelab.rolling.steps.RollingInput;
import dicelab.text.Message;
import org.jspecify.annotations.Nullable;

/** Runs a right program and a mistaken one until they differ. */
final class RollingSlip {
    private RollingSlip() {}

    static Slip find(RollingStudentProgram program, RollingInput route) {
        ProgramPair pair = new ProgramPair(program, route);
        Message difference = differenceOnceCaughtUp(program, pair);
        while (difference == null && pair.step() < route.steps()) {
            pair.advance();
            difference = differenceOnceCaughtUp(program, pair);
        }
        return new Slip(
                pair.step(), null, new Exhibit(sentence(difference, pair), new PairFigure(pair, null, null)::draw));
    }

    /** A trade that is only put off is no difference, so it is made for the comparison, and stays for the figure. */
    private static @Nullable Message differenceOnceCaughtUp(RollingStudentProgram program, ProgramPair pair) {
        Runnable undo = program.catchUp(pair.wrong);
        pair.compareCells();
        Message difference = pair.difference();
        if (difference == null) {
            undo.run();
        }
        return difference;
    }

    private static Message sentence(@Nullable Message difference, ProgramPair pair) {
        if (difference == null) {
            return ProgramPair.message("none");
        }
        return pair.step() == 0
                ? ProgramPair.message("start", difference)
                : ProgramPair.message(
                        "after", difference, pair.step(), Words.direction(pair.route.command(pair.step())));
    }
}
