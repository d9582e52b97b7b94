package dicelab.starter;

import dicelab.die.Direction;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution;
import dicelab.text.Message;
import java.io.IOException;
import java.util.List;

/** The rolls that the die makes. */
record StarterInput(List<Direction> rolls) implements Input {

    @Override
    public String puzzleId() {
        return Starter.ID;
    }

    @Override
    public int steps() {
        return rolls.size();
    }

    @Override
    public List<Message> pastJudgeLimits() {
        return List.of();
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

    @Override
    public Solution solve() {
        return new StarterSolution(this);
    }
}
