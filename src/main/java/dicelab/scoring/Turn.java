package dicelab.scoring;

import dicelab.die.Direction;
import java.util.List;
import java.util.Locale;

/** What becomes of the heading when the bottom face is set against the cell. */
enum Turn {
    CLOCKWISE(1, ">", "↻"),
    ANTICLOCKWISE(-1, "<", "↺"),
    STRAIGHT(0, "=", "");

    /** In clockwise order. */
    static final List<Direction> HEADINGS = List.of(Direction.EAST, Direction.SOUTH, Direction.WEST, Direction.NORTH);

    private final int quarters;
    final String sign;
    final String arrow;

    Turn(int quarters, String sign, String arrow) {
        this.quarters = quarters;
        this.sign = sign;
        this.arrow = arrow;
    }

    static Turn of(int bottom, int cell) {
        return bottom > cell ? CLOCKWISE : bottom < cell ? ANTICLOCKWISE : STRAIGHT;
    }

    /** The heading after so many quarter turns clockwise. */
    static Direction by(int quarters, Direction heading) {
        return HEADINGS.get(Math.floorMod(HEADINGS.indexOf(heading) + quarters, HEADINGS.size()));
    }

    Direction from(Direction heading) {
        return by(quarters, heading);
    }

    /** Its name in message keys. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
