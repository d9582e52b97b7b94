package dicelab.starter;

import dicelab.die.Direction;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution;
import dicelab.puzzle.TokenSolution;
import dicelab.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The rolls that the die makes. */
record StarterInput(List<Direction> rolls) implements Input {
    private static final long BYTES_PER_STEP = 36;

    @Override
    public String puzzleId() {
        return Starter.ID;
    }

    @Override
    public int steps() {
        return rolls.size();
    }

    @Override
    public void writeInput(NumberWriter out) throws IOException {
        out.number(rolls.size()).endLine();
        for (Direction roll : rolls) {
            out.number(roll.command());
        }
        out.endLine();
    }

    @Override
    public void writeOutput(NumberWriter out) throws IOException {
        PaintedDie die = PaintedDie.START;
        for (Direction roll : rolls) {
            die = die.roll(roll);
        }
        out.token(die.verdict()).endLine();
    }

    /** Keeps the die after every step. A larger state is better kept in {@code Checkpoints}. */
    @Override
    public Solution solve() {
        List<PaintedDie> dice = new ArrayList<>(List.of(PaintedDie.START));
        rolls.forEach(roll -> dice.add(dice.get(dice.size() - 1).roll(roll)));
        PaintedDie last = dice.get(steps());
        return new TokenSolution(
                this,
                Message.of("starter.steps.summary", steps()),
                List.of(last.verdict()),
                Message.of("starter.steps.answer", last.paintedFaces()),
                new StarterTrace(rolls, dice),
                BYTES_PER_STEP * dice.size());
    }
}
