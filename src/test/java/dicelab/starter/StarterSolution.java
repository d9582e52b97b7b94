package dicelab.starter;

import dicelab.die.Direction;
import dicelab.puzzle.Input;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Keeps the die after every step. A puzzle with a larger state keeps one step in many, and replays the rest. */
final class StarterSolution implements Solution {
    private static final long BYTES_PER_STEP = 36;

    private final StarterInput input;
    private final List<PaintedDie> dice = new ArrayList<>(List.of(PaintedDie.START));

    StarterSolution(StarterInput input) {
        this.input = input;
        for (Direction roll : input.rolls()) {
            dice.add(last().roll(roll));
        }
    }

    @Override
    public Input input() {
        return input;
    }

    @Override
    public Message summary() {
        return Message.of("starter.steps.summary", input.steps());
    }

    @Override
    public Answer answer() {
        return new Answer(List.of(), 1, Message.of("starter.steps.answer", last().paintedFaces()));
    }

    @Override
    public List<String> firstTokens() {
        return List.of(last().verdict());
    }

    @Override
    public Trace trace() {
        return new StarterTrace(input.rolls(), dice);
    }

    @Override
    public long bytes() {
        return BYTES_PER_STEP * dice.size();
    }

    private PaintedDie last() {
        return dice.get(dice.size() - 1);
    }
}
