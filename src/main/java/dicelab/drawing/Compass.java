package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.text.Language;
import dicelab.text.Message;
import org.jspecify.annotations.Nullable;

/** A compass rose, 130 units across. */
public final class Compass {

    private Compass() {}

    /** Draws the rose around a point. The heading, if there is one, has a longer and heavier point. */
    public static void draw(Panel panel, int x, int y, @Nullable Direction heading, Language language) {
        for (Direction direction : Direction.values()) {
            int right = direction.columnStep();
            int down = direction.rowStep();
            int reach = direction == heading ? 40 : 32;
            String point = "M" + x + " " + y + "l" + 8 * (right + down) + " " + 8 * (down + right) + "L"
                    + (x + reach * right) + " " + (y + reach * down) + " " + (x + 8 * (right - down)) + " "
                    + (y + 8 * (down - right)) + "z";
            panel.path(direction == heading ? "rose heading" : "rose", point);
            String letter = Message.of("drawing.words.compass." + Words.key(direction.ahead()))
                    .in(language);
            panel.text(direction == heading ? "strong accent" : "faint", x + 53 * right, y + 53 * down + 7, letter);
        }
    }

    /** An arrow, 50 units across, that sets out one way and ends another: straight, or through a quarter turn. */
    @Internal
    public static void turn(Panel panel, int x, int y, Direction from, Direction to) {
        int right = from.columnStep() + to.columnStep();
        int down = from.rowStep() + to.rowStep();
        // The corner lies off centre, so that the whole arrow is centred.
        int cornerX = x + 14 * (from.columnStep() - to.columnStep());
        int cornerY = y + 14 * (from.rowStep() - to.rowStep());
        int reach = from == to ? 10 : 14;
        panel.path(
                "arrow accent",
                "M" + (x - reach * right) + " " + (y - reach * down) + "Q" + cornerX + " " + cornerY + " "
                        + (x + reach * right) + " " + (y + reach * down));
        panel.arrowhead("accent", x + reach * right, y + reach * down, to.columnStep(), to.rowStep());
    }
}
