package dicelab.rolling.steps;

import dicelab.die.Side;
import dicelab.puzzle.CodeStep;
import dicelab.puzzle.CodeStep.Variable;
import dicelab.rolling.rules.RollingDie;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the reference solutions do at a step. They all have the same lines and variables. */
final class RollingCode {

    private RollingCode() {}

    static CodeStep at(RollingHistory history, int number) {
        List<Variable> variables = new ArrayList<>();
        Set<String> parts = Set.of("start");
        if (number > 0) {
            RollingStep step = history.step(number);
            parts = step.moved()
                    ? Set.of("command", "roll", step.cellBefore() == 0 ? "copy" : "take")
                    : Set.of("command", "blocked");
            variables.add(new Variable("d", step.command().command() - 1));
        }
        RollingDie die = history.die(number);
        variables.add(new Variable("row", die.row()));
        variables.add(new Variable("col", die.column()));
        variables.add(new Variable("board[row][col]", history.cell(die.row(), die.column(), number)));
        variables.add(
                new Variable("die", Stream.of(Side.values()).map(die::value).toList()));
        return new CodeStep(parts, variables);
    }
}
