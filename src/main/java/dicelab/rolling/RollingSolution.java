package dicelab.rolling;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.input.Refusal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** A route that has been rolled to its end. */
final class RollingSolution implements Solution {
    private final Run run;
    private final Answer answer;

    RollingSolution(Run run) {
        this.run = run;
        answer = new Answer(firstPrinted(run), run.rolls(), Message.of("rolling.answer.note", run.rolls()));
    }

    private static List<Integer> firstPrinted(Run run) {
        List<Integer> printed = new ArrayList<>();
        Step step = null;
        while (printed.size() < Math.min(Answer.SHOWN, run.rolls())) {
            step = step == null ? run.step(1) : run.after(step);
            if (step.moved()) {
                printed.add(step.after().value(Side.TOP));
            }
        }
        return List.copyOf(printed);
    }

    @Override
    public Input input() {
        return run.route();
    }

    @Override
    public Message summary() {
        Board board = run.route().board();
        return Message.of(
                "rolling.answer.summary",
                board.rows(),
                board.columns(),
                run.route().steps());
    }

    @Override
    public Answer answer() {
        return answer;
    }

    @Override
    public List<Start> starts() {
        return List.of();
    }

    @Override
    public Trace trace() {
        return new RollingTrace(run);
    }

    @Override
    public Input extended(String command, Chance chance) throws Refusal {
        if (!command.matches("[1-4]")) {
            throw new Refusal(Message.of("rolling.whatif.refused"), Message.of("rolling.whatif.refused.mend"));
        }
        return run.route().then(Direction.ofCommand(Integer.parseInt(command)));
    }

    @Override
    public long bytes() {
        return run.bytes();
    }
}
