package dicelab.stacking.steps;

import dicelab.Internal;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.rules.StackingSolver;
import dicelab.text.Message;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The input of the stacking puzzle: dice from the lowest up. */
@Internal
public final class StackingInput implements Input {
    public static final String PUZZLE_ID = "stacking";
    public static final int JUDGE_MAX_DICE = 10_000;

    private final Die[] dice;

    /** Takes over the array, which must hold at least one die. */
    public StackingInput(Die[] dice) {
        this.dice = dice;
    }

    /** The die at this height, counted from 0. */
    public Die die(int height) {
        return dice[height];
    }

    /** The sum of the best side when this face of the first die lies at the bottom. */
    public int total(Face start) {
        return StackingSolver.total(dice, start);
    }

    public int answer() {
        return StackingSolver.solve(dice);
    }

    /** This tower with one more die on top. */
    StackingInput under(Die die) {
        Die[] taller = Arrays.copyOf(dice, dice.length + 1);
        taller[dice.length] = die;
        return new StackingInput(taller);
    }

    @Override
    public String puzzleId() {
        return PUZZLE_ID;
    }

    @Override
    public int steps() {
        return dice.length;
    }

    @Override
    public List<Message> pastJudgeLimits() {
        return dice.length > JUDGE_MAX_DICE
                ? List.of(Message.of("stacking.limits.dice", dice.length, JUDGE_MAX_DICE))
                : List.of();
    }

    @Override
    public void writeInput(NumberWriter out) throws IOException {
        Face[] faces = Face.values();
        out.number(dice.length).endLine();
        for (Die die : dice) {
            for (Face face : faces) {
                out.number(die.value(face));
            }
            out.endLine();
        }
    }

    @Override
    public void writeOutput(NumberWriter out) throws IOException {
        out.number(answer()).endLine();
    }

    @Override
    public Solution solve() {
        return new StackingSolution(this);
    }
}
