package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.Exhibit;
import java.util.Optional;

/** How a program moves the faces of its die. */
@FunctionalInterface
interface Turn {

    void apply(ProgramState state, Direction direction);

    /** Whether the program knows which face is on this side. */
    default boolean keeps(Side side) {
        return true;
    }

    /** What is wrong with it, if that can be shown apart from any input. */
    default Optional<Exhibit> exhibit() {
        return Optional.empty();
    }
}
