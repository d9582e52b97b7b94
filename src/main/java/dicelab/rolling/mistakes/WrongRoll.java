package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import java.util.List;

/** One direction moves the faces wrongly, in any way. */
final class WrongRoll implements Mistake {
    /** Rolling east moves two of the four faces and forgets the others. */
    private static final Movement SEEN =
            Movement.right(Direction.EAST).with(Side.BOTTOM, Side.BOTTOM).with(Side.WEST, Side.WEST);

    @Override
    public String id() {
        return "wrong-roll";
    }

    /** A program that turns its die some other way has no movement to get wrong. */
    @Override
    public List<Model> addTo(Model model) {
        RollingStudentProgram program = (RollingStudentProgram) model;
        return program.turn.equals(RollingStudentProgram.ROLL)
                ? List.of(program.with(copy -> copy.open = true))
                : List.of();
    }

    @Override
    public List<Model> forms() {
        return List.of(RollingStudentProgram.RIGHT.moving(Direction.EAST, SEEN));
    }

    @Override
    public boolean isOpen() {
        return true;
    }
}
