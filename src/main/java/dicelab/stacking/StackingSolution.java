package dicelab.stacking;

import dicelab.input.Refusal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.List;

/** A tower stacked from each of its six starts. */
final class StackingSolution implements Solution {
    private final Tower tower;
    private final List<Stack> stacks;
    private final Stack best;
    private final List<Start> starts;

    StackingSolution(Tower tower) {
        this.tower = tower;
        stacks = Arrays.stream(Face.values())
                .map(start -> new Stack(tower, start))
                .toList();
        best = stacks.stream()
                .reduce((first, later) -> later.total() > first.total() ? later : first)
                .orElseThrow();
        starts = stacks.stream()
                .map(stack -> new Start(stack.start().name(), stack.total(), stack.total() == best.total()))
                .toList();
    }

    @Override
    public Input input() {
        return tower;
    }

    @Override
    public Message summary() {
        return Message.of("stacking.answer.summary", tower.steps());
    }

    @Override
    public Answer answer() {
        return new Answer(
                List.of(best.total()),
                1,
                Message.of("stacking.answer.note", best.start().name()));
    }

    @Override
    public List<Start> starts() {
        return starts;
    }

    @Override
    public Trace trace() {
        return new StackingTrace(best, starts);
    }

    @Override
    public Trace trace(Start start) {
        return new StackingTrace(stacks.get(starts.indexOf(start)), starts);
    }

    @Override
    public Input extended(String die, Chance chance) throws Refusal {
        return tower.under(die.equals("random") ? new RandomTowers(chance).die() : TypedDie.read(die));
    }

    @Override
    public long bytes() {
        return (long) Integer.BYTES * tower.steps() + stacks.size() * best.bytes();
    }
}
