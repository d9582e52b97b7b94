package dicelab.die;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds six squares by rolling. Stand a die on one square and roll it to every other, rolling back out of dead ends.
 * Each square folds onto the face that touches it, so the squares are a net exactly when six different faces do.
 *
 * <p>A face is known by the side that it is on when the die is put down: {@link Side#BOTTOM} touches the first square.
 */
@Internal
public final class Fold {
    /** As many as a cube has faces. */
    public static final int SQUARES = 6;

    private final Shape shape;
    private final Map<Square, Move> arrivals = new LinkedHashMap<>();
    private final List<Move> moves = new ArrayList<>();

    /**
     * The die comes to lie on a square.
     *
     * @param direction that of the roll; null when the die is put down
     * @param back whether it has been on this square before
     */
    public record Move(
            Square square, Orientation die, @Nullable Direction direction, boolean back) {

        /** The face that is now on this side. */
        public Side face(Side side) {
            return die.origin(side);
        }

        /** The number on that face of an ordinary die which touches the square. */
        public int label() {
            return die.label(Side.BOTTOM);
        }

        /** The face that touches the square. */
        public Side face() {
            return face(Side.BOTTOM);
        }
    }

    /** Starts on the first square that is read. */
    public Fold(Shape shape) {
        this(shape, shape.squares().get(0));
    }

    public Fold(Shape shape, Square start) {
        this.shape = shape;
        visit(new Move(start, Orientation.FIRST, null, false));
        // Only a die that is still looking for a square has to return to the first.
        while (apart().isEmpty() && moves.get(moves.size() - 1).back()) {
            moves.remove(moves.size() - 1);
        }
    }

    private void visit(Move arrival) {
        arrivals.put(arrival.square(), arrival);
        moves.add(arrival);
        for (Direction direction : Direction.values()) {
            Square next = arrival.square().toward(direction);
            if (shape.contains(next) && !arrivals.containsKey(next)) {
                visit(new Move(next, arrival.die().roll(direction), direction, false));
                moves.add(new Move(arrival.square(), arrival.die(), direction.reverse(), true));
            }
        }
    }

    public boolean isNet() {
        return bareFaces().isEmpty();
    }

    /** {@code net}, {@code collision} or {@code apart}: the last word of a message key. */
    public String outcome() {
        return isNet() ? "net" : apart().isEmpty() ? "collision" : "apart";
    }

    public Shape shape() {
        return shape;
    }

    /** The die's whole route. The first move puts it down. */
    public List<Move> moves() {
        return List.copyOf(moves);
    }

    /** The squares that the die reaches, in order. */
    public List<Square> reached() {
        return List.copyOf(arrivals.keySet());
    }

    /** How the die first comes to one of those. */
    public Move arrival(Square square) {
        return Objects.requireNonNull(arrivals.get(square));
    }

    /** The face that a square folds onto. */
    public Side face(Square square) {
        return arrival(square).face();
    }

    /** The face that an edge of a square comes to border. */
    public Side across(Square square, Direction edge) {
        return arrival(square).face(edge.ahead());
    }

    /** Whether the die rolls over this edge. Any other is cut, even one between two squares. */
    public boolean isCrease(Square square, Direction edge) {
        Move beyond = arrivals.get(square.toward(edge));
        return beyond != null && (beyond.direction() == edge || arrival(square).direction() == edge.reverse());
    }

    /** The squares that a face touches, in order. In a net there is one; two or more collide. */
    public List<Square> squares(Side face) {
        return arrivals.keySet().stream().filter(square -> face(square) == face).toList();
    }

    /** The faces that touch no square. */
    public List<Side> bareFaces() {
        return Stream.of(Side.values()).filter(face -> squares(face).isEmpty()).toList();
    }

    /** The squares that no path along edges joins to the first. */
    public List<Square> apart() {
        return shape.squares().stream()
                .filter(square -> !arrivals.containsKey(square))
                .toList();
    }
}
