package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Side;
import java.util.function.BiConsumer;

/**
 * Turns a die of which only the top label is remembered. Such a program reads only the top and the bottom, so it acts
 * like a real die that rolls whichever way brings up the label in the table.
 */
final class FaceTable implements BiConsumer<ProgramState, Direction> {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final String[] rows;

    /** For each top label from 1, the next one for east, west, north and south. */
    FaceTable(String... rows) {
        this.rows = rows.clone();
    }

    @Override
    public void accept(ProgramState state, Direction command) {
        int next = rows[state.label(Side.TOP) - 1].charAt(command.ordinal()) - '0';
        for (Direction direction : DIRECTIONS) {
            if (state.label(Movement.right(direction).source(Side.TOP)) == next) {
                state.move(Movement.right(direction));
                return;
            }
        }
        throw new IllegalStateException("No roll brings up " + next);
    }
}
