package dicelab.scoring;

import dicelab.die.Direction;
import java.util.Locale;

/** What becomes of the heading when the bottom face is set against the cell. */
enum Turn {
    CLOCKWISE(">", "↻"),
    ANTICLOCKWISE("<", "↺"),
    STRAIGHT("=", "");

    final String sign;
    final String arrow;

    Turn(String sign, String arrow) {
        this.sign = sign;
        this.arrow = arrow;
    }

    static Turn of(int bottom, int cell) {
        return bottom > cell ? CLOCKWISE : bottom < cell ? ANTICLOCKWISE : STRAIGHT;
    }

    Direction from(Direction heading) {
        return switch (this) {
            case CLOCKWISE -> clockwise(heading);
            case ANTICLOCKWISE -> clockwise(heading).reverse();
            case STRAIGHT -> heading;
        };
    }

    /** Its name in message keys. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static Direction clockwise(Direction heading) {
        return switch (heading) {
            case EAST -> Direction.SOUTH;
            case SOUTH -> Direction.WEST;
            case WEST -> Direction.NORTH;
            case NORTH -> Direction.EAST;
        };
    }
}
