package dicelab.stacking.mistakes;

import dicelab.puzzle.Printout;
import dicelab.stacking.rules.Die;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What may be true of every wrong answer, and then points to one part of a program whatever its bug is. */
enum Clue {
    ABOVE_ANY_TOWER(3),
    BELOW_ANY_TOWER(3),

    /** The six totals lie close together, so a few answers are among them by chance. */
    ANOTHER_START(10);

    private static final int LEAST_SIDE = 4;

    private final int fewestAnswers;

    Clue(int fewestAnswers) {
        this.fewestAnswers = fewestAnswers;
    }

    static Optional<Message> in(List<Printout> wrong) {
        return Arrays.stream(values())
                .filter(clue ->
                        wrong.size() >= clue.fewestAnswers && wrong.stream().allMatch(clue::fits))
                .findFirst()
                .map(clue -> Message.of("stacking.slip.clue."
                        + clue.name().toLowerCase(Locale.ROOT).replace('_', '-')));
    }

    private boolean fits(Printout printout) {
        if (!TableSearch.isOneNumber(printout)) {
            return false;
        }
        StackingInput tower = (StackingInput) printout.input();
        int printed = Integer.parseInt(printout.token(0));
        return switch (this) {
            case ABOVE_ANY_TOWER -> printed > Die.FACES * tower.steps();
            case BELOW_ANY_TOWER -> printed < LEAST_SIDE * tower.steps();
            case ANOTHER_START -> Climb.FACES.stream().anyMatch(start -> tower.total(start) == printed);
        };
    }
}
