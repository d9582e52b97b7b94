package dicelab.rolling.mistakes;

import dicelab.board.MovementFigure;
import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.puzzle.Exhibit;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Turns a die by one movement for each direction. */
final class Rolls implements Turn {
    static final Rolls RIGHT = new Rolls(Movement::right);

    private final Movement[] movements;

    Rolls(Function<Direction, Movement> movement) {
        movements = Arrays.stream(Direction.values()).map(movement).toArray(Movement[]::new);
    }

    /** Each command, from 1 to 4, turns as the direction with this initial should, or not at all for a dash. */
    static Rolls like(String initials) {
        return new Rolls(direction -> {
            int other = "EWNS".indexOf(initials.charAt(direction.ordinal()));
            return other < 0 ? Movement.STILL : Movement.right(Direction.ofCommand(other + 1));
        });
    }

    @Override
    public void apply(ProgramState state, Direction direction) {
        state.move(movements[direction.ordinal()]);
    }

    @Override
    public Optional<Exhibit> exhibit() {
        List<MovementFigure> wrong = MovementFigure.wrongAmong(direction -> movements[direction.ordinal()]);
        return wrong.stream()
                .map(MovementFigure::sentence)
                .reduce((first, next) -> Message.of("board.slip.movement.and", first, next))
                .map(sentence -> new Exhibit(sentence, wrong.get(0)::draw));
    }
}
