package dicelab.rolling.mistakes;

import dicelab.board.Board;
import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import java.util.List;

/**
 * Turns a die of which only the top label is remembered. Such a program reads only the top and the bottom, so it acts
 * like a real die that rolls whichever way brings up the label in the table. A table that is keyed by the bottom face
 * is one of these with the labels turned over.
 */
final class FaceTable implements Turn {
    static final int UNKNOWN = 0;

    private static final Direction[] DIRECTIONS = Direction.values();

    private final byte[] entries;

    private FaceTable(byte[] entries) {
        this.entries = entries;
    }

    /** For each top label from 1, the next one for east, west, north and south. */
    static FaceTable of(String... rows) {
        return new FaceTable(Board.ofDigits(List.of(rows)).copyOfCells());
    }

    static FaceTable blank() {
        return new FaceTable(new byte[Side.values().length * DIRECTIONS.length]);
    }

    /** The place in the table that a roll from this state looks up. */
    static int place(ProgramState state, Direction direction) {
        return (state.label(Side.TOP) - 1) * DIRECTIONS.length + direction.ordinal();
    }

    /** The label that a real roll would bring up. */
    static int rolledUp(ProgramState state, Direction direction) {
        return state.label(direction.ahead().opposite());
    }

    int entry(int place) {
        return entries[place];
    }

    FaceTable with(int place, int label) {
        byte[] more = entries.clone();
        more[place] = (byte) label;
        return new FaceTable(more);
    }

    /** An unknown entry rolls as a real die does. */
    @Override
    public void apply(ProgramState state, Direction command) {
        int next = entries[place(state, command)];
        Movement real = Movement.right(command);
        if (next == UNKNOWN) {
            state.move(real);
        } else if (next == state.label(Side.BOTTOM)) {
            state.move(real);
            state.move(real);
        } else {
            for (Direction direction : DIRECTIONS) {
                if (rolledUp(state, direction) == next) {
                    state.move(Movement.right(direction));
                    return;
                }
            }
        }
    }

    @Override
    public boolean keeps(Side side) {
        return side == Side.TOP || side == Side.BOTTOM;
    }
}
