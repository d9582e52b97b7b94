package dicelab.drawing;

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
}
