package dicelab.rolling.steps;

import dicelab.board.Board;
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
    private final RollingHistory history;
    private final Answer answer;

    RollingSolution(RollingHistory history) {
        this.history = history;
        answer = new Answer(firstPrinted(history), history.rolls(), Message.of("rolling.answer.note", history.rolls()));
    }

    private static List<Integer> firstPrinted(RollingHistory history) {
        List<Integer> printed = new ArrayList<>();
        int shown = Math.min(Answer.SHOWN, history.rolls());
        for (RollingStep step : history.steps(1, history.route().steps())) {
            if (printed.size() == shown) {
                break;
            }
            if (step.moved()) {
                printed.add(step.after().value(Side.TOP));
            }
        }
        return List.copyOf(printed);
    }

    @Override
    public Input input() {
        return history.route();
    }

    @Override
    public Message summary() {
        Board board = history.route().board();
        return Message.of(
                "rolling.answer.summary",
                board.rows(),
                board.columns(),
                history.route().steps());
    }

    @Override
    public Answer answer() {
        return answer;
    }

    @Override
    public Trace trace() {
        return new RollingTrace(history);
    }

    @Override
    public Input extended(String command, Chance chance) throws Refusal {
        if (!command.matches("[1-4]")) {
            throw Refusal.of("rolling.whatif.refused");
        }
        return history.route().then(Direction.ofCommand(Integer.parseInt(command)));
    }

    @Override
    public long bytes() {
        return history.bytes();
    }
}
