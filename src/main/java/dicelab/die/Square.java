package dicelab.die;

import dicelab.Internal;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One square of squared paper. Squares sort as they are read: by row, then by column. */
@Internal
public record Square(int row, int column) implements Comparable<Square> {
    private static final Comparator<Square> AS_READ =
            Comparator.comparingInt(Square::row).thenComparingInt(Square::column);

    public Square toward(Direction direction) {
        return new Square(row + direction.rowStep(), column + direction.columnStep());
    }

    /** Written out, since a search for mistakes spends a third of its time in the generated one until that is optimised. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && row == square.row && column == square.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }

    @Override
    public int compareTo(Square other) {
        return AS_READ.compare(this, other);
    }
}
