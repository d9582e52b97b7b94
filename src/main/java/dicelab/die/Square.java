package dicelab.die;

import dicelab.Internal;
import java.util.Comparator;

/** One square of squared paper. Squares sort as they are read: by row, then by column. */
@Internal
public record Square(int row, int column) implements Comparable<Square> {
    private static final Comparator<Square> AS_READ =
            Comparator.comparingInt(Square::row).thenComparingInt(Square::column);

    public Square toward(Direction direction) {
        return new Square(row + direction.rowStep(), column + direction.columnStep());
    }

    @Override
    public int compareTo(Square other) {
        return AS_READ.compare(this, other);
    }
}
