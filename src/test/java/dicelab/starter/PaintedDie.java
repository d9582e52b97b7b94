package dicelab.starter;

import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;

/**
 * The rules: whichever face lies on the floor gets painted, and stays so.
 *
 * @param paint bit n is set if face n is painted
 */
record PaintedDie(Orientation orientation, int paint) {
    static final PaintedDie START = landed(Orientation.FIRST, 0);

    PaintedDie roll(Direction direction) {
        return landed(orientation.roll(direction), paint);
    }

    int bottom() {
        return orientation.label(Side.BOTTOM);
    }

    boolean isPainted(int face) {
        return (paint & (1 << face)) != 0;
    }

    int paintedFaces() {
        return Integer.bitCount(paint);
    }

    String verdict() {
        return paintedFaces() == 6 ? "yes" : "no";
    }

    private static PaintedDie landed(Orientation orientation, int paint) {
        return new PaintedDie(orientation, paint | (1 << orientation.label(Side.BOTTOM)));
    }
}
