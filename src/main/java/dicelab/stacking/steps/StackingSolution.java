package dicelab.stacking.steps;

import dicelab.input.Refusal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.List;

/** A tower stacked from each of its six starts. */
final class StackingSolution implements Solution {
    private final StackingInput tower;
    private final List<StackingHistory> histories;
    private final StackingHistory best;
    private final List<Start> starts;

    StackingSolution(StackingInput tower) {
        this.tower = tower;
        histories = Arrays.stream(Face.values())
                .map(start -> new StackingHistory(tower, start))
                .toList();
        best = histories.stream()
                .reduce((first, later) -> later.total() > first.total() ? later : first)
                .orElseThrow();
        starts = histories.stream()
                .map(history -> new Start(history.start().name(), history.total(), history.total() == best.total()))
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
        return new StackingTrace(histories.get(starts.indexOf(start)), starts);
    }

    @Override
    public Input extended(String die, Chance chance) throws Refusal {
        return tower.under(die.equals("random") ? Die.random(chance) : TypedDie.read(die));
    }

    @Override
    public long bytes() {
        return (long) Integer.BYTES * tower.steps() + histories.size() * best.bytes();
    }
}
