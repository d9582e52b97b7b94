package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.text.Message;
import java.util.Locale;

/** What pictures call the sides of a die. */
public final class Words {

    private Words() {}

    /** "top", "north" and so on. */
    public static Message side(Side side) {
        return Message.of("drawing.words." + key(side));
    }

    /** A direction is called after the side that is ahead. */
    @Internal
    public static Message direction(Direction direction) {
        return side(direction.ahead());
    }

    /** The side's name in message keys and in classes. */
    public static String key(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }
}
